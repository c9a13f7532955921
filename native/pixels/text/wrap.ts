import { around } from '../../surface/boxes.ts';
import { type Label, nameOf } from '../label.ts';

/** More lines than this are a paragraph or a list, and no label. */
const MOST_LINES = 4;

/** Whether a line lies close under another, at the same size, and flush left or centred with it. */
function follows({ box: above }: Label, { box: below }: Label): boolean {
  const [low, high] = [Math.min(above[3], below[3]), Math.max(above[3], below[3])];
  const pitch = below[1] + below[3] / 2 - (above[1] + above[3] / 2);
  const [left, right] = [below[0] - above[0], below[0] + below[2] - (above[0] + above[2])];
  const isAligned = Math.min(Math.abs(left), Math.abs(left + right) / 2) < high / 2;
  return isAligned && high < 1.7 * low && pitch > low / 2 && pitch < 1.25 * high;
}

/**
 * Adds a label for each run of lines that may be one wrapped text. A tight list looks the same, so
 * the lines stay too; but where the text reads on, as in "Don't / save", no line is sure alone.
 */
export function joinWrapped(lines: Label[]): Label[] {
  const runs: Label[][] = [];
  for (const line of lines.toSorted((a, b) => a.box[1] - b.box[1])) {
    const run = runs.findLast((each) => follows(each.at(-1)!, line));
    if (run) run.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run): Label[] => {
    if (run.length === 1 || run.length > MOST_LINES) return run;
    const whole: Label = {
      kind: 'text',
      words: run.flatMap(({ words }) => words),
      box: around(run.map(({ box }) => box)),
      unsure: run.some(({ unsure }) => unsure),
    };
    const readsOn = run.slice(1).some((line) => /^\p{Ll}/u.test(nameOf(line)));
    return [whole, ...run.map((line) => ({ ...line, unsure: line.unsure || readsOn }))];
  });
}
