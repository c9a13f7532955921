// From a typed command to an edit landing in a long text, and to numbers being drawn on a large
// page. The page itself notes when that happens.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../support/percentile.ts';
import { serve, startProduct } from '../support/product.ts';
import { buttonName, serveChangingPages } from './changing-page.ts';

const ROUNDS = 12;
const CHARACTERS = 100_000;
const ELEMENTS = 2000;

const { origin } = await serve(path.join(import.meta.dirname, '..'));
const product = await startProduct();
const page = await product.openBrowser();

async function say(words: string): Promise<void> {
  const { status, message } = await product.say(words);
  if (status !== 'verified') throw new Error(`“${words}” ended ${status}: ${message}`);
}

/** The page's clock is read before the command is sent, so the delay between them counts against Sayso. */
async function time(words: string): Promise<number> {
  await sleep(50);
  const start = await page.evaluate('window.landed = undefined, performance.now()');
  await say(words);
  return (await page.waitForFunction('landed').then((at) => at.jsonValue())) - start;
}

async function measure(what: string, words: (round: number) => string, after?: string) {
  const times = [];
  for (let round = 0; round <= ROUNDS; round++) {
    times.push(await time(words(round)));
    if (after) await say(after);
  }
  const [first, ...rest] = times;
  return {
    what,
    'first ms': Math.round(first),
    'median ms': Math.round(percentile(rest, 50)),
    'worst ms': Math.round(Math.max(...rest)),
  };
}

const sentence = (at: number) => `${buttonName(at)} before it ships on day ${at}.`;
const paragraphs: string[] = [];
for (let at = 0; paragraphs.join('\n').length < CHARACTERS; at += 8)
  paragraphs.push(Array.from({ length: 8 }, (_, more) => sentence(at + more)).join(' '));

const EDITORS = {
  'text area': (lines) => {
    place.innerHTML = '<textarea rows=30 cols=100></textarea>';
    place.firstChild.value = lines.join('\n');
    place.firstChild.focus();
    place.oninput = () => (window.landed ??= performance.now());
  },
  Quill: (lines) => {
    const quill = new Quill(place);
    quill.setText(lines.join('\n'));
    quill.setSelection(quill.getLength() - 1, 0);
    quill.on('text-change', () => (window.landed ??= performance.now()));
  },
};

const rows = [];
for (const [name, fill] of Object.entries(EDITORS)) {
  await page.goto(`${origin}/text/pages/editor.html`);
  await page.addScriptTag({ url: '/acceptance/node_modules/quill/dist/quill.js' });
  await page.evaluate(fill, paragraphs);
  rows.push(await measure(`${name}: type`, () => 'type and so on'));
  rows.push(
    await measure(`${name}: replace`, (round) => `replace ${buttonName(round * 131)} with ship it`),
  );
}

await page.goto(`${await serveChangingPages()}/${ELEMENTS}`);
await page.evaluate(`new MutationObserver(() => {
  if (document.querySelector('sayso-marks')) window.landed ??= performance.now();
}).observe(document.documentElement, { childList: true })`);
await sleep(500);
rows.push(await measure('show numbers', () => 'show numbers', 'hide numbers'));
console.table(rows);
await product.close();
