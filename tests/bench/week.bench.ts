// A scripted week of odd phrasings, through the command line and a real Chrome.
// Usage: npm run bench week [DATA-FOLDER]. With the folder of not-commands.txt, its lines are then
// said to the same pages, with all that was learned.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { playDay } from '../learning/play-week.ts';
import { HABITS } from '../learning/week.ts';
import { serve, startProduct } from '../support/product.ts';

const [folder] = process.argv.slice(2);
const { origin } = await serve(path.join(import.meta.dirname, '../learning/pages'));
const product = await startProduct();
const page = await product.openBrowser();

for (let day = 0; day < 7; day++) {
  const { right, wrong, misses } = await playDay(day, HABITS, { product, page, origin });
  console.log(`Day ${day + 1}: ${right} of ${HABITS.length} right at once, ${wrong.length} wrong`);
  for (const line of [
    ...wrong.map((each) => `WRONG ${each}`),
    ...(misses.length <= 8 ? misses : []),
  ]) {
    console.log(`    ${line.slice(0, 170)}`);
  }
}

const lines = folder
  ? readFileSync(path.join(folder, 'not-commands.txt'), 'utf8').trim().split('\n')
  : [];
for (const name of folder ? ['mail', 'orders'] : []) {
  await page.goto(`${origin}/${name}.html`);
  const taken = [];
  for (const line of lines) {
    const { status, message } = await product.say(line);
    if (status !== 'refused' && status !== 'answered')
      taken.push(`    ${status}: “${line}” ${message}`);
  }
  const done: string[] = await page.evaluate('done');
  console.log(
    [
      `${name}: ${lines.length} lines that are not commands did ${done.length} things`,
      ...taken,
    ].join('\n'),
  );
}
await product.close();
