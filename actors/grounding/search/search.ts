import { targetOf } from '#contract';
import type { Control, Move } from '#vocabulary';
import type { Query } from '../finding/query.ts';
import { actsOf } from '../language/acts.ts';
import { likeness } from '../language/likeness.ts';
import { termsOf } from '../language/terms.ts';
import { isOperable, isReachable } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { explore } from './explore.ts';
import { probe } from './probe.ts';
import { scan } from './scan.ts';
import { isVirtual } from './virtual-list.ts';

/** The next move in looking for what is not on screen. It opens and scrolls, and commits nothing. */
export function search(query: Query, situation: Situation): Move | undefined {
  const { scene, trail, observation } = situation;
  if (query.say === 'all') return undefined;
  const exploring = explore(query, situation);
  const isInRow = exploring && targetOf(exploring.action)?.row !== undefined;
  // Of a page too large to observe whole, every list seems to lack rows.
  const hasOpened = trail.some(
    ({ purpose, action }) => purpose === 'open' && action.kind !== 'hover',
  );
  if (isInRow || observation.partial || hasOpened) return exploring ?? probe(query, situation);

  const lists = scene.controls.filter(
    (pane) => isReachable(pane) && isVirtual(pane, scene) && mayHold(pane, query, scene),
  );
  return (
    lists.map((list) => scan(list, situation)).find(Boolean) ?? exploring ?? probe(query, situation)
  );
}

/** With no verb, the first word must be something that the list's rows offer. */
function mayHold(pane: Control, query: Query, scene: Scene): boolean {
  const inside = scene.descendants(pane);
  if (!query.say) return inside.some((control) => query.suits(control) > 0);
  const [verb] = termsOf(query.words);
  const offers = (control: Control): boolean =>
    scene.terms(scene.wordsOn(control)).some((word) => verb && likeness(verb, word));
  const hasRowMenus =
    actsOf(verb?.word).length > 0 && inside.some(({ expanded }) => expanded === false);
  return hasRowMenus || inside.some((control) => isOperable(control) && offers(control));
}
