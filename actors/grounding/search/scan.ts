import { targetOf } from '#contract';
import type { Control, Move } from '#vocabulary';
import { scrolling } from '../moves.ts';
import type { Situation } from '../situation.ts';
import { entriesOf } from './virtual-list.ts';

const MOST_PAGES = 60;

/**
 * The next move in paging through a list that draws only some of its rows: down to the end, then
 * from the top to where it began. If nothing turns up, the list is put back.
 */
export function scan(pane: Control, { scene, trail }: Situation): Move | undefined {
  const moves = trail.filter(
    ({ action }) => action.kind === 'scroll' && targetOf(action)?.id === pane.id,
  );
  if (!pane.scroll || moves.some(({ purpose }) => purpose === 'retreat')) return undefined;
  const { x, y, maxY } = pane.scroll;
  const start = moves[0]?.from ?? y;
  const hasWrapped = moves.some(({ action }) => action.kind === 'scroll' && action.y === 0);

  const isForm = entriesOf(pane, scene).length === 0;
  // A list draws its rows a moment after it scrolls. A nudge of a pixel gives it that moment.
  const isDrawn = entriesOf(pane, scene).some(
    ({ box }) => box[1] + box[3] > pane.box[1] + pane.box[3] * 0.6,
  );
  const hasWaited = Math.abs((moves.at(-1)?.from ?? y) - y) <= 2;
  if (!isForm && !isDrawn && !hasWaited)
    return {
      ...scrolling(pane, [x, y - 1], scene),
      purpose: 'search',
      summary: 'wait for the rows',
      expect: { kind: 'nothing' },
    };

  // Rows drawn below the fold have been seen too.
  const seenTo = Math.max(...entriesOf(pane, scene).map(({ box }) => box[1])) - pane.box[1];
  // A field must be seen together with the title of its section.
  const next = y + Math.max(seenTo, pane.box[3] * (isForm ? 0.4 : 0.8));
  // Some panes move their rows, and never their own position.
  const was = entriesOf(pane, scene)[0]?.name;
  const isAtEnd = y >= maxY - 2 || (moves.at(-1)?.from === y && moves.at(-1)?.was === was);
  const isDone = hasWrapped ? next >= start + pane.box[3] || isAtEnd : isAtEnd && start === 0;
  const to = (purpose: Move['purpose'], position: number): Move => ({
    ...scrolling(pane, [x, position], scene),
    purpose,
    was,
    summary: `look through ${scene.nameOf(pane)}`,
  });
  if (isDone || moves.length >= MOST_PAGES) return y === start ? undefined : to('retreat', start);
  return to('search', isAtEnd ? 0 : next);
}
