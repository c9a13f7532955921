import { wordsOf } from '#contract';
import type { Control, IntentOf } from '#vocabulary';
import { locate } from '../finding/locate.ts';
import { THRESHOLD } from '../finding/meaning.ts';
import { clickOn, folding, folds, stateOf } from '../moves.ts';
import { type Decision, make, type Outcome, refuse, satisfied } from '../outcome.ts';
import { isChoice } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { expandUndeclared } from './expand-undeclared.ts';
import { toggleUndeclared } from './toggle-undeclared.ts';

const REVERSING = /^(mute|silence|hide|block|disable|pause)$/;

export const toggles = (control: Control): boolean =>
  isChoice(control) || control.checked !== undefined;

export function toggle({ target, on }: IntentOf<'toggle'>, situation: Situation): Outcome {
  const { scene } = situation;
  const suits = (control: Control): number =>
    toggles(control) ? 1 : control.role === 'option' ? 0.9 : 0;
  const query = {
    words: target,
    suits,
    noun: 'checkbox or switch',
    implied: true,
    threshold: THRESHOLD.wish,
  };
  const found = locate(situation, query, (control) => {
    // To turn notifications off is to turn "Mute notifications" on.
    const [verb = ''] = wordsOf(control.name);
    const isReversed = on !== undefined && REVERSING.test(verb) && !wordsOf(target).includes(verb);
    return turn(control, isReversed ? !on : on, scene);
  });
  return found.fit > 0 || !situation.sense
    ? found
    : (toggleUndeclared(target, on, situation) ?? found);
}

/** Clicks only if the control is not as wanted. Without `on`, flips it. */
export function turn(control: Control, on: boolean | undefined, scene: Scene): Decision {
  const state = toggles(control) ? 'checked' : 'selected';
  const now = control[state] ?? false;
  const wanted = on ?? now !== true;
  const row = scene.rowOf(control)?.name;
  const name = control.name || !row ? scene.nameOf(control) : `“${row.slice(0, 60)}”`;
  if (now === wanted) return satisfied(`${name} is already ${wanted ? 'on' : 'off'}.`, control);
  if (control.role === 'radio' && !wanted)
    return refuse(`${name} goes off only when another is chosen.`);
  return make({
    // A half-ticked box takes one click to tick, and so two to clear.
    purpose: now === 'mixed' && (!wanted || control.role === 'switch') ? 'approach' : 'finish',
    action: clickOn(control, scene),
    // Some plain buttons say that they are not pressed, and never will be.
    expect:
      control.role === 'button'
        ? { kind: 'reaction', id: control.id }
        : stateOf(control, state, wanted || now === 'mixed'),
    summary: `turn ${name} ${wanted ? 'on' : 'off'}`,
    ...(now === 'mixed' && { commits: true }),
  });
}

export function expand({ target, open }: IntentOf<'expand'>, situation: Situation): Outcome {
  const { scene } = situation;
  const suits = (control: Control): number => Number(folds(control, scene));
  const query = {
    words: target,
    suits,
    noun: 'section',
    implied: true,
    threshold: THRESHOLD.label,
  };
  const found = locate(situation, query, (control) => unfold(control, open, situation));
  return found.fit > 0 || !situation.sense
    ? found
    : (expandUndeclared({ kind: 'expand', target, open }, situation) ?? found);
}

export function unfold(control: Control, open: boolean, { scene, trail }: Situation): Decision {
  const name = scene.nameOf(control);
  if (control.expanded === open)
    return satisfied(
      `${name} is ${trail.length > 0 ? 'now' : 'already'} ${open ? 'open' : 'closed'}.`,
      control,
    );
  const goal = {
    expect:
      control.expanded === undefined
        ? ({ kind: 'reaction', id: control.id } as const)
        : stateOf(control, 'expanded', open),
    summary: `${open ? 'expand' : 'collapse'} ${name}`,
    subject: control.id,
  };
  const isTried = trail.some(({ subject }) => subject === control.id);
  if (control.role === 'treeitem' && !isTried)
    return make({ ...goal, purpose: 'open', action: folding(control, open, scene) });
  const twisty =
    control.role === 'treeitem'
      ? scene
          .descendants(control)
          .find(
            ({ role, parent, box }) =>
              parent === control.id && /^(button|clickable)$/.test(role) && box[2] < 48,
          )
      : undefined;
  return make({ ...goal, purpose: 'finish', action: clickOn(twisty ?? control, scene) });
}
