import type { ActionOf } from '#vocabulary';
import { type Command, frameIdOf, type Placement } from '../frame-api.ts';
import { guarded } from './guarded.ts';
import type { Hand } from './hand.ts';
import { keystroke } from './keyboard.ts';
import { click } from './pointer.ts';

const SHORTCUTS: Record<string, string> = { bold: 'b', italic: 'i', underline: 'u' };

/** Filters that listen only for keys need one to follow the text, as a phone's keyboard sends. */
const KEY_UP: Command = ['Input.dispatchKeyEvent', { type: 'keyUp', key: 'Unidentified' }];

/** Replaces text in one input event, which is one step of the editor's undo. */
export async function write(hand: Hand, placement: Placement, text: string): Promise<void> {
  const frame = hand.frame(placement.target);
  const { kind, collapsed, needsSelectAll } = await frame('place', placement);
  // A line break would submit a single-line field, and a rich editor may take it for Enter.
  const lines = text.split(/\r\n?|\n/);
  const typed = lines.join(kind === 'line' ? ' ' : '\n');

  await guarded(hand, [frameIdOf(placement.target.id)], async () => {
    if (needsSelectAll) await hand.move(...keystroke({ key: 'a', modifiers: ['primary'] }));
    if (typed === '') {
      if (!collapsed) await hand.input(...keystroke({ key: 'Backspace', modifiers: [] }));
      return;
    }
    if (kind === 'rich' && lines.length > 1) return hand.commit(() => frame('paste', typed));
    await hand.input(['Input.insertText', { text: typed }], KEY_UP);
  });
}

export async function format(hand: Hand, action: ActionOf<'format'>): Promise<void> {
  const { target, style } = action;
  const frame = hand.frame(target);
  await frame('place', action);
  const key = SHORTCUTS[style];
  if (key) {
    const shortcut = keystroke({ key, modifiers: ['primary'] });
    return guarded(hand, [frameIdOf(target.id)], () => hand.input(...shortcut));
  }
  // Editors agree on no shortcut for lists.
  await frame('settle');
  const button = await frame('styleButton', { target, style });
  await (button ? click(hand, button, 'single') : hand.commit(() => frame('apply', action)));
}
