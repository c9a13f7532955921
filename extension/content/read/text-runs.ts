import { overlaps, union } from '../../geometry.ts';
import { boxOf, isSpeck } from '../dom/box.ts';
import { tidy } from '../dom/text.ts';
import type { Setting, Sight } from './sight.ts';

const PUNCTUATION = /^[.,;:|·•()]+$/;

export function textSight(node: Text, { veil, clip }: Setting): Sight[] {
  const box = boxOf(node);
  const name = tidy(node.data);
  if (!name || (!veil && isSpeck(box))) return [];
  const obstacle = veil?.obstacle ?? (overlaps(box, clip) ? undefined : 'offscreen');
  const opener = veil?.obstacle === 'closed' ? veil.opener : undefined;
  const control = { id: '', role: 'text', name, box, obstacle } as const;
  return [{ node, face: node, control, children: [], opener, inline: true }];
}

/** Makes one text of a sentence that tags have cut into pieces. */
export function joinRuns(sights: Sight[]): Sight[] {
  const runs: Sight[] = [];
  for (const [at, sight] of sights.entries()) {
    const [run, previous] = [runs.at(-1), sights[at - 1]];
    if (!run?.inline || !sight.inline || !previous) {
      runs.push(sight);
      continue;
    }
    const { name, box } = sight.control;
    const spaced = /\s$/.test(previous.face.textContent!) || /^\s/.test(sight.face.textContent!);
    const [left, , width] = boxOf(previous.face);
    const touching = !spaced && Math.abs(left + width - box[0]) < 2;
    run.control.name = tidy(`${run.control.name}${touching ? '' : ' '}${name}`);
    run.control.box = union(run.control.box, box);
  }
  return runs.filter(({ inline, control }) => !inline || !PUNCTUATION.test(control.name));
}
