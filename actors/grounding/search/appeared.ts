import { targetOf } from '#contract';
import type { Control, Observation } from '#vocabulary';
import type { GroundRequest } from '#contract';
import { isReachable } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';

/** What this step's own moves have brought into view. */
export function appeared({ scene, shownAtFirst }: Situation): Control[] {
  const old = new Set(shownAtFirst);
  return shownAtFirst
    ? scene.controls.filter((each) => isReachable(each) && !old.has(each.id))
    : [];
}

/** What came up when one thing was opened is under that thing, though the page may not say so. */
export function withOpeners({ observation, trail, shownAtFirst }: GroundRequest): Observation {
  const lids = trail.filter(({ purpose, subject }) => purpose === 'open' && !subject);
  const [opener, another] = new Set(lids.map(({ action }) => targetOf(action)?.id));
  if (!opener || another || !shownAtFirst) return observation;
  const old = new Set(shownAtFirst);
  const controls = observation.controls.map((control) =>
    old.has(control.id) || control.opener || !isReachable(control)
      ? control
      : { ...control, opener },
  );
  return { ...observation, controls };
}
