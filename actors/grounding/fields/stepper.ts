import type { Control } from '#vocabulary';
import { clickOn } from '../moves.ts';
import { type Decision, make, refuse } from '../outcome.ts';
import { gapBetween } from '../scene/geometry.ts';
import { isPressable } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';

const UP = /\b(plus|increase|increment)\b/;
const DOWN = /\b(minus|decrease|decrement)\b/;
/** In pixels. */
const AGAINST = 16;

const stepperOf = (field: Control, way: RegExp, scene: Scene): Control | undefined =>
  scene.controls.find(
    (each) =>
      isPressable(each) &&
      gapBetween(each.box, field.box).every((gap) => gap < AGAINST) &&
      way.test(scene.wordsOn(each)),
  );

/** A plain text field with a minus button against it holds a number. */
export const hasSteppers = (field: Control, scene: Scene): boolean =>
  field.role === 'textbox' &&
  /^-?[\d.,]+$/.test(field.value ?? '') &&
  stepperOf(field, DOWN, scene) !== undefined;

/** The next press of plus or minus, for a number that cannot be typed. */
export function byStepper(
  field: Control,
  aim: number,
  { scene, trail }: Situation,
): Decision | undefined {
  const now = Number(field.value);
  const name = scene.nameOf(field);
  const button = stepperOf(field, aim > now ? UP : DOWN, scene);
  if (!button) return undefined;
  const before = Number(trail.findLast(({ subject }) => subject === field.id)?.was);
  if (button.disabled || before === now || (aim - before) * (aim - now) < 0) {
    return refuse(`${name} cannot be brought to ${aim}. It is at ${now}.`);
  }
  return make({
    purpose: 'approach',
    action: clickOn(button, scene),
    expect: { kind: 'nothing' },
    summary: `set ${name} to ${aim}`,
    subject: field.id,
    was: String(now),
    commits: true,
  });
}
