import type { ActionOf, Chord, Target } from '#vocabulary';
import type { Attempt } from './attempt.ts';
import type { Sighting } from './describe.ts';
import { aim } from './pointer.ts';
import { Refusal } from './refusal.ts';

const FOCUS_MS = 1500;

/** Gives a control the keyboard, and sees that it has it. */
export async function focus(attempt: Attempt, target: Target): Promise<Sighting> {
  const before = await attempt.recheck(target);
  if (before.control.focused) return before;

  let asked: unknown;
  await attempt.prepare(async () => (asked = await before.widget.can.focus?.()));
  // Not every toolkit moves the focus on request. A click is harmless only in a field.
  if (!asked && before.control.editable) {
    const input = await attempt.input();
    const point = await aim(attempt, target);
    await attempt.prepare(() => input.click(point, 'single'));
  }
  const after = await attempt.until(FOCUS_MS, async () => {
    const now = await attempt.recheck(target);
    return now.control.focused && now;
  });
  if (after) return after;
  throw new Refusal(`${target.name ? `“${target.name}”` : 'It'} did not take the focus.`);
}

export async function press(
  attempt: Attempt,
  { target, chords }: Omit<ActionOf<'press'>, 'kind'>,
): Promise<void> {
  const input = await attempt.input();
  const now = target && (await focus(attempt, target));
  const fold = now?.widget.can.fold;
  const folds =
    chords.length === 1 && chords[0]?.key === (now?.control.expanded ? 'ArrowLeft' : 'ArrowRight');
  if (fold && folds) return attempt.send(fold);
  for (const chord of chords) await attempt.send(() => input.press(chord));
}

export const chord = (key: string, ...modifiers: Chord['modifiers']): Chord => ({ key, modifiers });
