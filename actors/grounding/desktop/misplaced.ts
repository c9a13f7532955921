import { lackInFront } from '#contract';
import { FIT, type Outcome, outcome, refuse, widen } from '../outcome.ts';
import type { Situation } from '../situation.ts';

/** Holds back a step that is meant for some other app or site than the one now in front. */
export function misplaced({ step, trail, observation, reach }: Situation): Outcome | undefined {
  // A call goes to its service, whatever is in front.
  if (!step.inFront || trail.length > 0 || step.readings[0]?.kind === 'call') return undefined;
  const lack = lackInFront(step.inFront, observation);
  if (!lack) return undefined;
  const mayTellMore = reach === 'named' && !observation.windows;
  return outcome(FIT.certain, mayTellMore ? widen('everything') : refuse(lack));
}
