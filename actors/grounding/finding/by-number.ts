import { FIT } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import type { Match, Query } from './query.ts';

/** Whether the words are a number that is shown on a control, and so mean nothing else. */
export const isNumber = ({ words }: Query, { step }: Situation): boolean =>
  step.numbered?.some((each) => each.words === words) ?? false;

/** The control that bears a number, if it is still there and suits the verb. */
export function byNumber(
  id: string,
  query: Query,
  { scene, mode, observation }: Situation,
): Match[] {
  const control = mode?.document === observation.document ? scene.byId(id) : undefined;
  if (!control || !query.suits(control)) return [];
  // Thirteen is easily heard as thirty, so a number does not count as naming a risky button.
  return [{ control, score: FIT.certain, why: 'it bears that number', named: false }];
}
