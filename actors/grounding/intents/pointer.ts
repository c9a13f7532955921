import type { Control, IntentOf } from '#vocabulary';
import { locate } from '../finding/locate.ts';
import { THRESHOLD } from '../finding/meaning.ts';
import type { Query } from '../finding/query.ts';
import { stateOf } from '../moves.ts';
import { type Decision, make, type Outcome, satisfied } from '../outcome.ts';
import { isContainer, isField, isOperable } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';

export const anything = (words: string): Query => ({
  words,
  noun: 'control',
  suits: (control) =>
    isOperable(control) ? 1 : control.role === 'page' ? 0 : isContainer(control) ? 0.9 : 0.95,
});

export function focus({ target }: IntentOf<'focus'>, situation: Situation): Outcome {
  const suits = (control: Control): number =>
    isField(control) ? 1 : isOperable(control) ? 0.9 : 0;
  const query = { words: target, suits, noun: 'field', threshold: THRESHOLD.label };
  return locate(situation, query, (control) => focusOn(control, situation.scene));
}

export function focusOn(control: Control, scene: Scene): Decision {
  const name = scene.nameOf(control);
  if (control.focused) return satisfied(`${name} already has the focus.`, control);
  return make({
    purpose: 'finish',
    action: { kind: 'focus', target: scene.targetOf(control) },
    expect: stateOf(control, 'focused', true),
    summary: `go to ${name}`,
  });
}

export function hover({ target }: IntentOf<'hover'>, situation: Situation): Outcome {
  const { scene } = situation;
  return locate(situation, anything(target), (control) =>
    make({
      purpose: 'finish',
      action: { kind: 'hover', target: scene.targetOf(control) },
      expect: { kind: 'reaction', id: control.id },
      summary: `hover over ${scene.nameOf(control)}`,
    }),
  );
}

/** Finds two controls, and fits as well as the worse of them. */
export function locateBoth(
  situation: Situation,
  [first, second]: [Query, Query],
  use: (first: Control, second: Control) => Decision,
): Outcome {
  let inner: Outcome | undefined;
  const outer = locate(situation, first, (one) => {
    const others = {
      ...second,
      suits: (control: Control) => (control === one ? 0 : second.suits(control)),
    };
    inner = locate(situation, others, (other) => use(one, other));
    return inner.decision;
  });
  if (!inner) return outer;
  return {
    ...outer,
    fit: Math.min(outer.fit, inner.fit),
    candidates: [...outer.candidates, ...inner.candidates],
  };
}

export function drag({ target, onto, edge }: IntentOf<'drag'>, situation: Situation): Outcome {
  const { scene } = situation;
  const movable: Query = {
    ...anything(target),
    suits: (control) => (isField(control) || control.role === 'page' ? 0 : 0.95),
  };
  const zone: Query = {
    ...anything(onto),
    suits: (control) =>
      control.role === 'page' || isField(control) ? 0 : isContainer(control) && !edge ? 1 : 0.95,
  };
  return locateBoth(situation, [movable, zone], (thing, place) =>
    make({
      purpose: 'finish',
      action: { kind: 'drag', target: scene.targetOf(thing), onto: scene.targetOf(place), edge },
      expect: { kind: 'reaction', id: thing.id },
      summary: `drag ${scene.nameOf(thing)} ${edge ?? 'to'} ${scene.nameOf(place)}`,
    }),
  );
}
