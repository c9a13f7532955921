import { hasStyle } from '#contract';
import type { Control, Move, TextRange, TextStyle } from '#vocabulary';
import { type Decision, make, refuse, satisfied } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { selecting } from './selecting.ts';
import { caretOf } from './spans.ts';
import { shown } from './wording.ts';

interface Styling {
  range: TextRange;
  style: TextStyle;
  on: boolean;
}

const NAMES: Record<TextStyle, string> = {
  bold: 'bold',
  italic: 'italic',
  underline: 'underlined',
  bullets: 'a bulleted list',
  numbers: 'a numbered list',
};

/** An editor's commands toggle, so one is given only where the text is not yet as wanted. */
export function restyle(
  field: Control,
  { range, style, on }: Styling,
  situation: Situation,
): Decision {
  if (field.format !== 'rich') return refuse(`${situation.scene.nameOf(field)} holds plain text.`);
  const text = field.value?.slice(...range) ?? '';
  const what = text.trim() ? shown(text) : 'this line';
  const now = hasStyle(field, style, range);
  if (now === on) return satisfied(`${what} is ${on ? 'already' : 'not'} ${NAMES[style]}.`, field);

  // Left selected, the text would be lost to the next dictation.
  const caret = caretOf(field);
  const isLast = caret.join() === range.join() && now !== 'mixed';
  return make({
    purpose: isLast ? 'finish' : 'approach',
    action: { kind: 'format', target: situation.scene.targetOf(field), range, style },
    expect: { kind: 'styled', id: field.id, range, style, is: on },
    summary: `make ${what} ${on ? '' : 'no longer '}${NAMES[style]}`,
    subject: field.id,
    ...(!isLast && { commits: true, caret, was: String(now) }),
  });
}

/** After the editor's command: gives it again if it evened mixed text out the wrong way. */
export function restyleOn(field: Control, situation: Situation): Decision {
  const last: Move = situation.trail.at(-1)!;
  const { expect, caret = caretOf(field), summary } = last;
  const now = expect.kind === 'styled' ? hasStyle(field, expect.style, expect.range) : undefined;
  if (expect.kind === 'styled' && now !== undefined && now !== expect.is) {
    const isEvened = last.was === 'mixed' && now !== 'mixed';
    return isEvened ? make({ ...last, was: undefined }) : refuse(`The editor did not ${summary}.`);
  }
  const move = selecting(field, caret, summary, situation);
  // That the caret is back says nothing of the formatting.
  return make({ ...move, expect });
}
