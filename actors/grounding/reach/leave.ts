import type { IntentOf } from '#vocabulary';
import { FIT, type Outcome, outcome, satisfied } from '../outcome.ts';
import type { Situation } from '../situation.ts';

const MESSAGES = {
  dictation: 'Dictation is off.',
  numbers: 'The numbers are hidden.',
  grid: 'The grid is hidden.',
};

/** Outside the mode, the words may be a label on screen. */
export function leave({ mode: kind }: IntentOf<'leave'>, { mode }: Situation): Outcome {
  return mode?.kind === kind
    ? outcome(FIT.certain, { type: 'mode.changed', message: MESSAGES[kind] })
    : outcome(FIT.fair, satisfied(MESSAGES[kind]));
}
