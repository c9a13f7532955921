import { setTimeout as sleep } from 'node:timers/promises';
import { type Eyes, targetOf } from '#contract';
import { judge } from '../actors/verifier/index.ts';
import type { Health } from './health.ts';
import type { Interruption } from './kernel/recover.ts';

/** Chrome reconnects within two seconds, if it is still open. */
const LOOKS = 20;
const PAUSE_MS = 250;

/** Tells the user, in `sayso status`, what a crash cut short and what the screen shows of it. */
export async function reportInterruptions(
  interruptions: Interruption[],
  eyes: Eyes,
  health: Health,
): Promise<void> {
  if (interruptions.length === 0) return;
  const report = (notes: string[]): void =>
    health.report('recovery', {
      state: 'ok',
      note: notes.join(' '),
      unquoted: 'A command was interrupted.',
    });
  report(interruptions.map(whatHappened));
  const told = health.conditions().recovery;

  const notes = await Promise.all(
    interruptions.map(async (each) => `${whatHappened(each)}${await whatShows(each, eyes)}`),
  );
  // It may have been forgotten meanwhile.
  if (health.conditions().recovery === told) report(notes);
}

function whatHappened({ utterance, current, done, maybeSent }: Interruption): string {
  const fate = maybeSent
    ? `The input to ${current?.move.summary} may have been sent, and will not be sent again.`
    : 'No input was under way.';
  const steps = done.map(({ message }) => message);
  return [`“${utterance.text}” was interrupted.`, ...steps, fate].join(' ');
}

async function whatShows({ current, maybeSent }: Interruption, eyes: Eyes): Promise<string> {
  if (!current || !maybeSent) return '';
  const { move, before } = current;
  const include = [move.subject, targetOf(move.action)?.id].filter((id) => id !== undefined);
  for (let looks = 0; looks < LOOKS; looks++) {
    const [look] = await Promise.allSettled([eyes.observe({ reach: 'named', words: [], include })]);
    // Another page or window proves nothing: the user has had time to move on.
    if (look.status === 'fulfilled' && look.value.document === before.document) {
      const verdict = judge(move.expect, before, look.value);
      if (verdict.type === 'outcome.confirmed') return ` Now ${verdict.evidence}.`;
      return ` ${'reason' in verdict ? verdict.reason : 'No effect of it shows now.'}`;
    }
    await sleep(PAUSE_MS, undefined, { ref: false });
  }
  return ' That screen is no longer in front.';
}
