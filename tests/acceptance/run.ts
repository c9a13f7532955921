// Scores the built product on batches of cases. See README.md.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { casesOf, preparePages } from './cases.ts';
import { startExaminer, type Utter } from './examiner.ts';

const { values: options, positionals: batches } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: '' },
    voice: { type: 'string' },
    'at-least': { type: 'string', default: '100' },
    'most-wrong': { type: 'string', default: '0' },
  },
});

const speak: Utter = (product, words) => {
  const file = path.join(product.home, 'utterance.wav');
  execFileSync('sh', ['-c', options.voice!, 'voice', words, file]);
  return product.hear(file);
};

const only = new RegExp(options.only);
const cases = (batches.length > 0 ? batches : ['open'])
  .flatMap(casesOf)
  .filter(({ id, kind }) => only.test(id) || only.test(kind));
preparePages(cases);
const examiner = await startExaminer(options.voice ? speak : undefined);
const counts = { right: 0, missed: 0, partial: 0, wrong: 0 };

for (const each of cases) {
  const { verdict, results } = await examiner.examine(each);
  counts[verdict]++;
  if (verdict === 'right') continue;
  console.log(verdict, each.id, each.kind, JSON.stringify(each.say));
  for (const { heard, status, message, choices = [] } of results) {
    const offered = choices.map(({ label }) => ` [${label}]`).join('');
    console.log(`    ${options.voice ? `“${heard}” ` : ''}${status}: ${message}${offered}`);
  }
}
await examiner.close();

const percent = (100 * counts.right) / cases.length;
console.log(
  `${counts.right}/${cases.length} right (${percent.toFixed(1)}%), ` +
    `${counts.missed} missed, ${counts.partial} partial, ${counts.wrong} wrong`,
);
const passed =
  percent >= Number(options['at-least']) && counts.wrong <= Number(options['most-wrong']);
process.exitCode = passed ? 0 : 1;
