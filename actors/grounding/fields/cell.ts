import type { Control } from '#vocabulary';
import { amountIn, inDigits } from '../language/numbers.ts';
import { pressOn } from '../moves.ts';
import { type Decision, make, refuse, satisfied } from '../outcome.ts';
import { overlap } from '../scene/geometry.ts';
import { isField, isReachable } from '../scene/roles.ts';
import { fitText } from '../values/text.ts';
import type { Entry } from './entry.ts';
import { quote } from './text.ts';

const GESTURES = ['single', 'double'] as const;

/** A spreadsheet's cell is named by its address, and takes its text in one move. */
function fillSheetCell({ field: cell, value, quoted, situation }: Entry): Decision {
  const digits = inDigits(value);
  const text = !quoted && /^-?[\d.]+$/.test(digits) ? digits : value;
  return make({
    purpose: 'finish',
    action: { kind: 'fill', target: situation.scene.targetOf(cell), text },
    // A formula shows its result.
    expect: text.startsWith('=')
      ? { kind: 'nothing' }
      : { kind: 'text', id: cell.id, is: text, loosely: true },
    summary: `set ${quote(cell.name)} to ${quote(text)}`,
  });
}

/** The next move in editing a grid's cell: open its editor, type, and commit with Enter. */
export function editCell(entry: Entry, enter: (entry: Entry) => Decision): Decision {
  const { field: cell, value, quoted, situation } = entry;
  const { scene, trail } = situation;
  const moves = trail.filter(({ subject }) => subject === cell.id);
  const column = scene.columnOf(cell)?.name ?? 'cell';
  const isOwn = (control: Control): boolean =>
    scene.ancestors(control).includes(cell) ||
    (control.focused === true && overlap(control.box, cell.box));
  if (cell.editable) return fillSheetCell(entry);
  const editor = scene.controls.find(
    (control) => isField(control) && isReachable(control) && isOwn(control),
  );
  const amount =
    /^\W?[\d.,]+\W?$/.test(editor?.value || cell.name) || editor?.role === 'spinbutton'
      ? amountIn(value)
      : undefined;
  const text = quoted ? value : String(amount ?? fitText(value, editor ?? cell, column));
  const move = { summary: `set ${quote(column)} to ${quote(text)}`, subject: cell.id };

  if (!editor) {
    if (moves.length === 0 && cell.name === text)
      return satisfied(`${quote(column)} is already ${quote(text)}.`, cell);
    const gesture = GESTURES[moves.length];
    if (!gesture) return refuse(`The ${quote(column)} column cannot be edited.`);
    const action = { kind: 'click', target: scene.targetOf(cell), gesture } as const;
    // Review comes first: after it, an open editor would pass for the cell's value.
    const expect = { kind: 'keyed', id: cell.id } as const;
    return make({ ...move, purpose: 'open', action, expect, commits: true });
  }
  if (!editor.editable || editor.role === 'combobox') {
    const own = trail.slice(
      moves.findLastIndex(({ action }) => 'target' in action && action.target?.id === cell.id) + 1,
    );
    const decision = enter({
      ...entry,
      field: editor,
      situation: { ...situation, trail: own.map((each) => ({ ...each, subject: editor.id })) },
    });
    return decision.type === 'target.resolved'
      ? make({ ...decision.move, subject: cell.id })
      : decision;
  }
  if (moves.some(({ action }) => action.kind === 'fill')) {
    const expect =
      amount === undefined
        ? ({ kind: 'text', id: cell.id, is: text, loosely: true } as const)
        : ({ kind: 'number', id: cell.id, is: amount } as const);
    return make({ ...move, purpose: 'finish', action: pressOn(editor, ['Enter'], scene), expect });
  }
  const action = { kind: 'fill', target: scene.targetOf(editor), text } as const;
  return make({
    ...move,
    purpose: 'approach',
    action,
    expect: { kind: 'text', id: editor.id, is: text, loosely: true },
  });
}
