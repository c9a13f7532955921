import type { Outcome } from '../outcome.ts';
import { FIT, outcome } from '../outcome.ts';
import type { Situation } from '../situation.ts';

export const dictate = (_: unknown, { observation: { document } }: Situation): Outcome =>
  outcome(FIT.certain, {
    type: 'mode.changed',
    mode: { kind: 'dictation', document },
    message: 'Dictating. Say “stop dictation” to give commands again.',
  });
