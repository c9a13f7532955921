// npm run pixels:cases -- [first|second] [canvas|dense|apps] [PATTERN]: scores what only pixels can answer.
import type { Result } from '#vocabulary';
import { type Grade, startExaminer } from '../desktop/apps/examiner.ts';
import { startCanvas } from './canvas.ts';
import { FIRST_SET } from './first-set.ts';
import { SECOND_SET } from './second-set.ts';

const screenAccess = 'text-and-icons';
const [set = 'first', part, pattern = ''] = process.argv.slice(2);
const cases = { first: FIRST_SET, second: SECOND_SET }[set];
const DENSE_SCENES = ['thermostat', 'till'];
const graded: { present: boolean; grade: Grade }[] = [];

function note(present: boolean, grade: Grade, results: Result[]): void {
  graded.push({ present, grade });
  const story = results.map(({ heard, status, message }) => `${heard} → ${status}: ${message}`);
  console.log(grade.padEnd(6), story.join(' | '));
}

async function onCanvas(density: number): Promise<void> {
  const { product, open, clicks } = await startCanvas(screenAccess, { density });
  for (const [scene, say, expected] of cases.canvas) {
    if (DENSE_SCENES.includes(scene) !== density > 1 || !say.join().match(pattern)) continue;
    await open(scene);
    const results: Result[] = [];
    for (const words of say) results.push(await product.say(words));
    const landed = await clicks();
    const miss = landed.length > 0 ? 'wrong' : 'missed';
    note(expected.length > 0, landed.join() === expected.join() ? 'right' : miss, results);
  }
  await product.close();
}

async function inApps(): Promise<void> {
  const examiner = await startExaminer({ screenAccess }, { described: false });
  for (const each of Object.values(cases.apps).filter(({ say }) => say.join().match(pattern))) {
    const { grade, results } = await examiner.examine(each);
    note(!each.ends, grade, results);
  }
  await examiner.close();
}

const PARTS = { canvas: () => onCanvas(1), dense: () => onCanvas(2), apps: inApps };
for (const run of part ? [PARTS[part]] : Object.values(PARTS)) await run();

const [present, absent] = [true, false].map((is) => graded.filter((each) => each.present === is));
const count = (among: typeof graded, grade: Grade) =>
  among.filter((each) => each.grade === grade).length;
console.log(
  `Present: ${count(present, 'right')} of ${present.length} right, ${count(present, 'wrong')} wrong.`,
);
console.log(`Absent: ${count(absent, 'wrong')} of ${absent.length} clicked.`);
if (count(graded, 'wrong') > 0 || count(present, 'right') < 0.85 * present.length)
  process.exitCode = 1;
