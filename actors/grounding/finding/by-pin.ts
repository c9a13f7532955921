import type { Pin } from '#vocabulary';
import { FIT } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import type { Match, Query } from './query.ts';

/** The control that a model chose, if it is still what the model was told of. */
export function byPin(pin: Pin, query: Query, { scene, observation, trail }: Situation): Match[] {
  const control = pin.document === observation.document ? scene.byId(pin.id) : undefined;
  if (!control || !query.suits(control)) return [];
  const row = scene.ancestors(control).find(({ role }) => role === 'row');
  // The step's own earlier moves may have changed what its row shows.
  const isSame = control.name === pin.name && (row?.name === pin.row || trail.length > 0);
  return isSame ? [{ control, score: FIT.certain, why: 'the model chose it', named: false }] : [];
}
