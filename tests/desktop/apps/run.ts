// npm run desktop:cases -- [all|first|second|third|fourth|fifth|text] [PATTERN]: scores commands in real apps.
import { startExaminer } from './examiner.ts';
import { FIFTH_SET } from './fifth-set.ts';
import { FIRST_SET } from './first-set.ts';
import { FOURTH_SET } from './fourth-set.ts';
import { SECOND_SET } from './second-set.ts';
import { TEXT_SET } from './text-set.ts';
import { THIRD_SET } from './third-set.ts';

const SETS = {
  first: FIRST_SET,
  second: SECOND_SET,
  third: THIRD_SET,
  fourth: FOURTH_SET,
  fifth: FIFTH_SET,
  text: TEXT_SET,
  all: { ...FIRST_SET, ...SECOND_SET, ...THIRD_SET, ...FOURTH_SET, ...FIFTH_SET, ...TEXT_SET },
};
const [set = 'all', pattern = ''] = process.argv.slice(2);
const chosen = Object.entries(SETS[set]).filter(([name]) => new RegExp(pattern).test(name));

const examiner = await startExaminer();
const counts = { right: 0, missed: 0, wrong: 0 };
try {
  for (const [name, each] of chosen) {
    const { grade, results } = await examiner.examine(each);
    counts[grade]++;
    console.log(`${grade.padEnd(6)} ${name}`);
    if (grade === 'right') continue;
    if (chosen.length === 1) console.log((await examiner.product.run('journal', 'show')).stdout);
    for (const { heard, status, message, choices = [] } of results) {
      console.log(
        `         ${heard} → ${status}: ${message}`,
        ...choices.map(({ label }) => `[${label}]`),
      );
    }
  }
} finally {
  await examiner.close();
}
console.log(
  `${counts.right} of ${chosen.length} right, ${counts.missed} missed, ${counts.wrong} wrong`,
);
if (counts.wrong > 0 || counts.right < 0.9 * chosen.length) process.exitCode = 1;
