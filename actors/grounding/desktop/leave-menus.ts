import { FIT, make, type Outcome, outcome, refuse, satisfied } from '../outcome.ts';
import { isReachable } from '../scene/roles.ts';
import { escaping } from '../search/approach.ts';
import type { Situation } from '../situation.ts';

const DEEPEST = 5;

/** An open menu would swallow the next command, so a step that clicks nothing closes its own. */
export function leavingMenus(found: Outcome, { scene, trail, observation }: Situation): Outcome {
  const { decision } = found;
  const menu = scene.controls.findLast((each) => each.role === 'menu' && isReachable(each));
  const hasOpened = trail.some(({ purpose }) => purpose === 'open');
  if (observation.surface !== 'desktop' || !menu || !hasOpened) return found;
  if (trail.filter(({ ending }) => ending).length >= DEEPEST) return found;

  const retreat = (message: string, done: boolean): Outcome =>
    outcome(found.fit, make({ ...escaping(menu, 'retreat', scene), ending: { message, done } }));
  if (decision.type === 'target.missing') return retreat(decision.reason, false);
  // An open submenu may be the very thing that was asked for.
  const isTick =
    decision.type === 'target.satisfied' && scene.byId(decision.subject)?.expanded === undefined;
  return isTick ? retreat(decision.message, true) : found;
}

/** The end that this step is already on its way to. */
export function pendingEnd({ trail }: Situation): Outcome | undefined {
  const ending = trail.at(-1)?.ending;
  return ending && outcome(FIT.certain, (ending.done ? satisfied : refuse)(ending.message));
}
