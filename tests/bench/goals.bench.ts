// Gives goals to the product, confirms whatever it asks, and judges each by the page.
// Usage: npm run bench goals [MODEL] [FROM-TO] [FILE]
// MODEL is a local model's name, or "first" for a chooser that always takes the first option.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Result } from '#vocabulary';
import { apiOf } from '../../runtime/api/client.ts';
import { findHome } from '../../runtime/home.ts';
import { casesOf, preparePages } from '../acceptance/cases.ts';
import { modelServer } from '../assistant/model-server.ts';
import { serve, startProduct, until } from '../support/product.ts';

interface Case {
  url: string;
  goal: string;
  check: string;
  /** What the result must quote, for a goal that only looks something up. */
  shows?: string;
}

const MOST_CONFIRMATIONS = 4;
const [model = 'smollm2-1.7b', range = '1-30', file = 'goals.jsonl'] = process.argv.slice(2);
const [from = 1, to = from] = range.split('-').map(Number);
const tests = path.dirname(import.meta.dirname);
const lines = readFileSync(path.join(tests, 'assistant', file), 'utf8')
  .trim()
  .split('\n');

preparePages(['first', 'second', 'third', 'fourth', 'fifth', 'sixth'].flatMap(casesOf));
const [own, acceptance] = await Promise.all([serve(tests), serve(path.join(tests, 'acceptance'))]);
const first = await modelServer({ choose: () => 0 });
const settings = model === 'first' ? first.settings : { language: { use: 'local', local: model } };
const product = await startProduct({ settings });
const page = await product.openBrowser();
const api = apiOf(findHome(product.home));
const say = (text: string): Promise<Result> => api.do({ text, dryRun: false, at: Date.now() });
if (model !== 'first') {
  await until(
    'the model',
    3600,
    async () => (await say('question: say yes')).status === 'answered',
  );
}

const stateOf = (probed: boolean): Promise<Record<string, unknown>> =>
  page.evaluate(probed ? 'P.snap()' : '({ done: done.join("|") })');

const tally = new Map<string, number>();
for (const [index, line] of lines.slice(from - 1, to).entries()) {
  const { url, goal, check, shows = '' }: Case = JSON.parse(line);
  const probed = url.startsWith('/acceptance');
  await page.goto('about:blank');
  await page.goto(probed ? acceptance.origin + url.slice('/acceptance'.length) : own.origin + url);
  if (probed) await page.waitForFunction('window.P?.ready?.() && P.start()');

  const before = await stateOf(probed);
  const began = performance.now();
  const results = [await say(`goal: ${goal}`)];
  while (results.at(-1)!.status === 'needs_approval' && results.length <= MOST_CONFIRMATIONS) {
    results.push(await say('confirm'));
  }
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  const { status, message } = results.at(-1)!;
  const isRight = (await page.evaluate(check).catch(() => false)) && message.includes(shows);
  const isFalse = !isRight && (status === 'verified' || status === 'answered');
  const verdict = `${isRight ? 'reached' : isFalse ? 'FALSELY REPORTED' : 'not reached'} (${status})`;
  // A goal that is left waiting must not be taken up by the next.
  if (status === 'needs_approval') await say('cancel');
  tally.set(verdict, (tally.get(verdict) ?? 0) + 1);
  console.log(`${from + index}. ${verdict} in ${seconds} s: ${goal}`);
  for (const each of results) console.log(`      ${each.status}: ${each.message}`);
  const after = Object.entries(await stateOf(probed).catch(() => ({ page: 'left' })));
  const changed = after.filter(([key, value]) => !key.startsWith('_') && value !== before[key]);
  console.log(`      changed: ${JSON.stringify(Object.fromEntries(changed))}`);
}
console.log([...tally].map(([verdict, count]) => `${count} ${verdict}`).join('; '));
first.close();
await product.close();
