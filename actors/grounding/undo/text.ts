import { hasStyle } from '#contract';
import type { ChangeOf, Chord, Control, Move } from '#vocabulary';
import { type Decision, make, satisfied } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { rangeLeftBy } from '../text/left-by.ts';
import { rewrite, rewriteOn, spliced, splicing } from '../text/rewrite.ts';
import { restyle, restyleOn } from '../text/style.ts';

const UNDO: Chord = { key: 'z', modifiers: ['primary'] };
const REDO: Chord = { key: 'z', modifiers: ['primary', 'shift'] };

/**
 * Puts the old text back. Only a rich editor's own undo can bring back its formatting too, so that
 * is tried first. If it does anything else, as when it has merged two edits, it is redone.
 */
export function undoText(
  change: ChangeOf<'text'>,
  field: Control,
  situation: Situation,
): Decision | undefined {
  const { trail, scene } = situation;
  const { summary } = change;
  const { value = '' } = field;
  const keying = (chord: Chord, is: string, more: Pick<Move, 'aim' | 'was'>): Decision =>
    make({
      purpose: 'approach',
      action: { kind: 'press', target: scene.targetOf(field), chords: [chord] },
      expect: { kind: 'text', id: field.id, is, loosely: false },
      summary,
      subject: field.id,
      commits: true,
      ...more,
    });

  const last = trail.at(-1);
  if (last?.aim !== undefined) {
    const { aim, was, action } = last;
    if (value === aim) return satisfied(`Done: ${summary}.`, field);
    if (was !== undefined) return keying(REDO, was, { aim });
    return action.kind === 'press'
      ? rewrite(field, aim, summary, situation)
      : rewriteOn(field, last, situation);
  }

  const range = rangeLeftBy(change, field);
  if (!range) return undefined;
  const splice = { range, text: change.was };
  return field.format === 'rich' && change.was.trim() !== ''
    ? keying(UNDO, spliced(value, splice), { aim: spliced(value, splice), was: value })
    : make(splicing(field, splice, summary, situation));
}

export function undoStyle(
  change: ChangeOf<'style'>,
  field: Control,
  situation: Situation,
): Decision | undefined {
  if (situation.trail.length > 0) return restyleOn(field, situation);
  const { range, style, is } = change;
  const stands = rangeLeftBy(change, field) && (hasStyle(field, style, range) ?? is) === is;
  return stands ? restyle(field, { range, style, on: !is }, situation) : undefined;
}
