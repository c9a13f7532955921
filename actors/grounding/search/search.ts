import type { Move } from '#vocabulary';
import type { Query } from '../finding/query.ts';
import { likeness } from '../language/likeness.ts';
import { termsOf } from '../language/terms.ts';
import { isOperable, isReachable } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { explore } from './explore.ts';
import { scan } from './scan.ts';
import { isVirtual } from './virtual-list.ts';

/** The next move in looking for what is not on screen. It opens and scrolls, and commits nothing. */
export function search(query: Query, situation: Situation): Move | undefined {
  const { scene, trail, observation } = situation;
  if (query.say === 'all') return undefined;
  const isExploring = trail.some(({ purpose }) => purpose === 'open');
  const inRowMenu = explore(query, situation);
  if (
    isExploring ||
    (inRowMenu?.action.kind === 'click' && inRowMenu.action.target.row !== undefined)
  )
    return inRowMenu;

  // Of a page too large to observe whole, every list seems to lack rows.
  const lists =
    observation.partial && trail.length === 0 && scene.controls.length > 1400
      ? []
      : scene.controls.filter(
          (pane) => isReachable(pane) && isVirtual(pane, scene) && mayHold(pane, query, scene),
        );
  for (const list of lists) {
    const move = scan(list, situation);
    if (move) return move;
  }
  return inRowMenu;
}

/** With no verb, the first word must be something that the list's rows offer. */
function mayHold(pane: Parameters<Scene['descendants']>[0], query: Query, scene: Scene): boolean {
  const inside = scene.descendants(pane);
  if (!query.say) return inside.some((control) => query.suits(control) > 0);
  const [verb] = termsOf(query.words);
  return inside.some(
    (control) =>
      isOperable(control) &&
      scene
        .labelsOf(control)
        .some(({ text }) => scene.terms(text).some((word) => verb && likeness(verb, word))),
  );
}
