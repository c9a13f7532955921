import type { Control, IntentOf } from '#vocabulary';
import type { Match, Query } from '../finding/query.ts';
import { inDigits } from '../language/numbers.ts';
import { clickOn, pressOn, stateOf } from '../moves.ts';
import { FIT, make, type Outcome, outcome, refuse, satisfied } from '../outcome.ts';
import type { Situation } from '../situation.ts';

const ADDRESS = /^(?:the )?(?:cells? )?([a-z]{1,2})[ -]?(\d+)$/i;
const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

export const isSheetCell = ({ role, editable }: Control): boolean =>
  role === 'cell' && editable === true;

/** In a spreadsheet, "B2" is that cell or none: never a neighbour. Nothing if it is no address. */
export function byAddress({ scene }: Situation, { words, suits }: Query): Match[] | undefined {
  const cells = scene.controls.filter(isSheetCell);
  const [, column, row] = (cells.length > 0 && ADDRESS.exec(inDigits(words))) || [];
  if (!column) return undefined;
  return cells
    .filter((cell) => cell.name === `${column.toUpperCase()}${row}` && suits(cell) > 0)
    .map((control) => ({ control, score: 1, why: 'its address', named: true }));
}

const cellAt = (words: string, situation: Situation): Control | undefined =>
  byAddress(situation, { words, noun: 'cell', suits: () => 1 })?.[0]?.control;

export function clearCell(words: string, situation: Situation): Outcome | undefined {
  const cell = cellAt(words, situation);
  if (!cell) return undefined;
  if (cell.value === '') return outcome(FIT.certain, satisfied(`${cell.name} is empty.`, cell));
  const { scene, trail } = situation;
  // The Delete key empties every cell that is selected.
  if (scene.controls.some((other) => other !== cell && isSheetCell(other) && other.selected)) {
    const expect = stateOf(cell, 'focused', true);
    const summary = `go to ${cell.name}`;
    const going = make({ purpose: 'approach', action: clickOn(cell, scene), expect, summary });
    return outcome(FIT.certain, trail.length > 0 ? refuse('Other cells are selected.') : going);
  }
  return outcome(
    FIT.certain,
    make({
      purpose: 'finish',
      action: { kind: 'fill', target: scene.targetOf(cell), text: '' },
      expect: { kind: 'text', id: cell.id, is: '', loosely: false },
      summary: `clear ${cell.name}`,
    }),
  );
}

/** "Delete B2", "select A1 to C3". */
export function editCell(intent: IntentOf<'edit'>, situation: Situation): Outcome | undefined {
  const { scene } = situation;
  const { operation, passage } = intent;
  for (const span of passage.spans) {
    if (operation.kind === 'delete' && span.kind === 'phrase') {
      return clearCell(span.words, situation);
    }
    if (operation.kind !== 'select' || span.kind !== 'stretch') continue;
    const [from, to] = [cellAt(span.from, situation), cellAt(span.to, situation)];
    if (!from || !to) continue;
    return outcome(
      FIT.certain,
      make({
        purpose: 'finish',
        action: { kind: 'drag', target: scene.targetOf(from), onto: scene.targetOf(to) },
        expect: { kind: 'state', id: to.id, state: 'selected', is: true },
        summary: `select ${from.name} to ${to.name}`,
      }),
    );
  }
  return undefined;
}

/** In a sheet, "move down" is about the cell, and only "scroll down" about the view. */
export function stepInSheet(intent: IntentOf<'scroll'>, situation: Situation): Outcome | undefined {
  const { scene, step } = situation;
  const cell = scene.focused;
  const isStep = /^(move|go) (up|down|left|right)\W*$/i.test(step.said);
  if (!cell || !isSheetCell(cell) || !isStep) return undefined;
  return outcome(
    FIT.certain,
    make({
      purpose: 'finish',
      action: pressOn(undefined, [ARROWS[intent.direction]], scene),
      expect: { kind: 'keyed', id: cell.id },
      summary: `move ${intent.direction}`,
    }),
  );
}
