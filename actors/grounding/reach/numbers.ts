import type { Control, IntentOf } from '#vocabulary';
import { FIT, type Outcome, outcome, refuse, widen } from '../outcome.ts';
import { overlap } from '../scene/geometry.ts';
import { isOperable } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';

/** Past this, numbers take too long to say, so they start again from one. */
const MOST_NUMBERS = 999;

/** Numbers what is in view. A control keeps its number, and no other gets it, while they are shown. */
export function numbers({ refresh }: IntentOf<'numbers'>, situation: Situation): Outcome {
  const { observation, reach, scene, mode } = situation;
  const { document, unreadable } = observation;
  if (observation.partial && reach === 'named') return outcome(FIT.certain, widen('visible'));
  const inView = new Set(
    scene.controls.filter((control) => takesNumber(control, scene)).map(({ id }) => id),
  );
  if (inView.size === 0 && !refresh)
    return outcome(
      FIT.certain,
      refuse(unreadable ?? 'There is nothing here to number. Try “show grid”.'),
    );

  const earlier = mode?.kind === 'numbers' && mode.document === document ? mode.controls : [];
  const all = new Set([...earlier.map(({ id }) => id), ...inView]);
  const ids = all.size > Math.max(MOST_NUMBERS, inView.size) ? inView : all;
  const controls = [...ids].map((id) => ({ id, shown: inView.has(id) }));
  const message = refresh ? undefined : `Showing ${inView.size} numbers.`;
  return outcome(FIT.certain, {
    type: 'mode.changed',
    mode: { kind: 'numbers', document, controls },
    message,
  });
}

function takesNumber(control: Control, scene: Scene): boolean {
  const { role, obstacle, disabled, box } = control;
  if (disabled || (obstacle && obstacle !== 'hover') || !overlap(box, scene.controls[0]!.box))
    return false;
  if (role === 'listbox') return control.options !== undefined;
  if (role === 'columnheader') return control.sort !== undefined;
  // A row is chosen by a click on it, unless it has controls of its own for that.
  if (role === 'row')
    return control.selected !== undefined && !scene.descendants(control).some(isOperable);
  return isOperable(control) || (role === 'cell' && control.editable === true);
}
