import type { Target, TextRange } from '#vocabulary';
import type { Attempt } from './attempt.ts';
import { chord, press } from './keyboard.ts';

const ECHO_MS = 1500;

/** A word processor takes text one paragraph at a time. Only keys part and join paragraphs. */
export async function replaceParagraphs(
  attempt: Attempt,
  target: Target,
  [start, end]: TextRange,
  text: string,
): Promise<void> {
  let now = await attempt.recheck(target);

  async function replace(range: TextRange, piece: string): Promise<void> {
    await attempt.send(async () => now.widget.can.replace?.(range, piece));
    now = await attempt.recheck(target);
  }

  async function strike(key: 'Enter' | 'Backspace'): Promise<void> {
    const { value } = now.control;
    await press(attempt, { chords: [chord(key)] });
    const isTaken = await attempt.until(ECHO_MS, async () => {
      now = await attempt.recheck(target);
      return now.control.value !== value;
    });
    if (!isTaken) throw new Error(`The app did nothing for ${key}.`);
  }

  const old = now.control.value?.slice(start, end) ?? '';
  let rest = end;
  for (const paragraph of old.split('\n').slice(1).toReversed()) {
    await replace([rest - paragraph.length, rest], '');
    await strike('Backspace');
    rest -= paragraph.length + 1;
  }

  const [first = '', ...others] = text.split('\n');
  await replace([start, rest], first);
  for (const paragraph of others) {
    await strike('Enter');
    const caret = now.control.selection;
    if (!caret) throw new Error('The caret has left the document.');
    if (paragraph) await replace(caret, paragraph);
  }
}
