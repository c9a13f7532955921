import type { Control, IntentOf } from '#vocabulary';
import { find, leaders } from '../finding/find.ts';
import { termsOf } from '../language/terms.ts';
import { absent, answer, FIT, type Outcome, outcome, widen } from '../outcome.ts';
import { isContainer, isOperable, isReachable, isText } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { anything } from './pointer.ts';

const MOST_LISTED = 30;
const LONGEST_READING = 2000;
const WHAT_IS_IN_FRONT = /^(it|this|that|(the|this) (page|screen|dialog))$/i;

export function list(
  { target }: IntentOf<'list'>,
  { scene, observation, reach }: Situation,
): Outcome {
  if (observation.partial && reach === 'named') return outcome(FIT.certain, widen('everything'));
  const { tabs = [], title } = observation;
  const roles = termsOf(target)[0]?.kind?.is;
  const controls = scene.controls.filter(
    (control) =>
      isReachable(control) && (roles ? roles.includes(control.role) : isOperable(control)),
  );
  const inView = controls.toSorted(
    (a, b) => Number(a.obstacle === 'offscreen') - Number(b.obstacle === 'offscreen'),
  );
  const labels = inView.flatMap((control) =>
    scene
      .labelsOf(control)
      .slice(0, 1)
      .map(({ text }) => text),
  );
  const names = [
    ...new Set(target === 'tabs' && labels.length === 0 ? tabs.map((tab) => tab.title) : labels),
  ];
  if (names.length === 0) return outcome(FIT.certain, answer(`“${title}” shows no ${target}.`));
  const more = names.length > MOST_LISTED ? `, and ${names.length - MOST_LISTED} more` : '';
  return outcome(
    FIT.certain,
    answer(`The ${target} of “${title}”: ${names.slice(0, MOST_LISTED).join(', ')}${more}.`),
  );
}

export function read({ target }: IntentOf<'read'>, situation: Situation): Outcome {
  const { scene } = situation;
  if (WHAT_IS_IN_FRONT.test(target)) {
    const dialog = scene.controls.findLast(
      (control) => control.role === 'dialog' && isReachable(control),
    );
    const field = target.includes(' ') || !scene.focused?.value ? undefined : scene.focused;
    const control = field ?? dialog ?? scene.controls[0];
    return control
      ? outcome(FIT.likely, answer(contentOf(control, scene)))
      : absent('There is nothing to read.');
  }
  // Reading changes nothing, so all that fit are read, and no question is needed.
  const matches = leaders(find(situation, { ...anything(target), byColumn: true })).slice(0, 5);
  if (!matches[0]) return absent(`Nothing here fits “${target}”.`);
  const lines = new Set(matches.map(({ control }) => contentOf(control, scene)));
  return outcome(matches[0].score * 0.9, answer([...lines].join('\n')));
}

export function contentOf(control: Control, scene: Scene): string {
  const name = scene.nameOf(control);
  if (control.secure) return `${name} is secret, and is not read out.`;
  if (control.checked !== undefined) return `${name} is ${control.checked ? 'on' : 'off'}.`;
  const held = control.chosen?.join(', ') || (control.value ?? control.range?.now?.toString());
  const [start, end] = control.selection ?? [0, 0];
  if (held !== undefined)
    return held
      ? `${name}: ${held.slice(start < end ? start : 0, start < end ? end : LONGEST_READING)}`
      : `${name} is empty.`;
  if (!isContainer(control) || control.role === 'row') return control.name;
  const texts = scene
    .descendants(control)
    .filter((each) => isText(each) && isReachable(each) && each.box[1] + each.box[3] > 0);
  return (
    texts
      .map((text) => text.name)
      .join(' ')
      .slice(0, LONGEST_READING) || `${name} has no text.`
  );
}
