import { wordsOf } from '#contract';
import type { Action, Control, Expectation, Move } from '#vocabulary';
import { CONSEQUENTIAL } from './language/lexicon.ts';
import { isPressable } from './scene/roles.ts';
import type { Scene } from './scene/scene.ts';
import { itemAfter } from './scene/twisty.ts';

export const clickOn = (control: Control, scene: Scene): Action => ({
  kind: 'click',
  target: scene.targetOf(control),
  gesture: 'single',
});

export const pressOn = (control: Control | undefined, keys: string[], scene: Scene): Action => ({
  kind: 'press',
  target: control && scene.targetOf(control),
  chords: keys.map((key) => ({ key, modifiers: [] })),
});

export const stateOf = (
  { id }: Control,
  state: 'checked' | 'expanded' | 'selected' | 'focused',
  is: boolean,
): Expectation => ({ kind: 'state', id, state, is });

export const isConsequential = (control: Control, scene: Scene): boolean =>
  control.checked === undefined &&
  scene.labelsOf(control).some(({ text }) => CONSEQUENTIAL.test(wordsOf(text).join(' ')));

export const riskOf = (control: Control, named: boolean, scene: Scene): Move['risk'] =>
  isConsequential(control, scene) ? (named ? 'named' : 'inferred') : undefined;

/** Whether it opens and closes something. A row's expander may not say which it is now. */
export const folds = (control: Control, scene: Scene): boolean =>
  control.expanded !== undefined ||
  itemAfter(control, scene) !== undefined ||
  (isPressable(control) &&
    scene.rowOf(control) !== undefined &&
    /\b(expand|collapse)\b/.test(scene.wordsOn(control)));

/** A click on a tree item selects it; its arrow keys are what fold it. */
export const folding = (control: Control, open: boolean, scene: Scene): Action =>
  control.role === 'treeitem'
    ? pressOn(control, [open ? 'ArrowRight' : 'ArrowLeft'], scene)
    : clickOn(control, scene);

/** A move that only brings something into view. */
export function opening(control: Control, scene: Scene): Move {
  const state = control.role === 'tab' ? 'selected' : 'expanded';
  return {
    purpose: 'open',
    action: folding(control, true, scene),
    expect:
      control[state] === undefined
        ? { kind: 'reaction', id: control.id }
        : stateOf(control, state, true),
    summary: `open ${scene.nameOf(control)}`,
  };
}

export function scrolling(
  pane: Control,
  [x, y]: [number, number],
  scene: Scene,
): Omit<Move, 'purpose' | 'summary'> {
  const within = (position: number, most = 0): number =>
    Math.round(Math.min(Math.max(position, 0), most));
  const aim = { x: within(x, pane.scroll?.maxX), y: within(y, pane.scroll?.maxY) };
  return {
    action: { kind: 'scroll', target: scene.targetOf(pane), ...aim },
    expect: { kind: 'scrolled', id: pane.id, ...aim },
    from: pane.scroll?.y,
  };
}
