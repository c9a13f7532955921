import type { Control, Move, Operation, TextRange } from '#vocabulary';
import { type Decision, make, refuse, satisfied } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { correct } from './correct.ts';
import { type Extent, reword } from './reword.ts';
import { rewriteOn, spliced } from './rewrite.ts';
import { selecting } from './selecting.ts';
import { restyle, restyleOn } from './style.ts';
import { shown } from './wording.ts';

const EMPTY = 'There is no text there.';

export function operate(extent: Extent, operation: Operation, situation: Situation): Decision {
  const { field, ranges } = extent;
  const [range = [0, 0]] = ranges;
  const text = field.value?.slice(...range) ?? '';
  const isOnOne = /^(select|caret|clip|style|correct)$/.test(operation.kind);
  if (isOnOne && ranges.length > 1) return refuse('That can be done to only one place at a time.');

  switch (operation.kind) {
    case 'caret': {
      const at = range[operation.edge === 'start' ? 0 : 1];
      return select(field, [at, at], 'move the caret', situation);
    }
    case 'select':
      return text ? select(field, range, `select ${shown(text)}`, situation) : refuse(EMPTY);
    case 'clip':
      if (!text) return refuse(EMPTY);
      return field.selection?.join() === range.join()
        ? clip(field, operation.cut, situation)
        : make({ ...selecting(field, range, 'select the text', situation), purpose: 'approach' });
    case 'style':
      return restyle(field, { ...operation, range }, situation);
    case 'correct':
      return correct(field, range, situation);
    default:
      return reword(extent, operation, situation);
  }
}

/** The next move of an operation that takes several. Nothing if it has not begun. */
export function carryOn(
  field: Control,
  operation: Operation,
  situation: Situation,
): Decision | undefined {
  const last = situation.trail.at(-1);
  if (last?.aim !== undefined) return rewriteOn(field, last, situation);
  if (last?.action.kind === 'format') return restyleOn(field, situation);
  if (last?.action.kind !== 'select') return undefined;
  const { range } = last.action;
  if (field.selection?.join() !== range.join()) return refuse('The text could not be selected.');
  return operation.kind === 'clip'
    ? clip(field, operation.cut, situation)
    : correct(field, range, situation);
}

function select(field: Control, range: TextRange, summary: string, situation: Situation): Decision {
  if (field.selection?.join() !== range.join())
    return make(selecting(field, range, summary, situation));
  return satisfied(
    range[0] < range[1] ? 'That is already selected.' : 'The caret is already there.',
    field,
  );
}

function clip(field: Control, cut: boolean, { scene }: Situation): Decision {
  const { value = '', selection: range = [0, 0] } = field;
  const chords = [{ key: cut ? 'x' : 'c', modifiers: ['primary' as const] }];
  const is = spliced(value, { range, text: '' });
  const expect: Move['expect'] = cut
    ? { kind: 'text', id: field.id, is, loosely: false }
    : { kind: 'nothing' };
  return make({
    purpose: 'finish',
    action: { kind: 'press', target: scene.targetOf(field), chords },
    expect,
    summary: `${cut ? 'cut' : 'copy'} ${shown(value.slice(...range))}`,
  });
}
