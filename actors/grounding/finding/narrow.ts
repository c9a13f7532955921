import type { Control } from '#vocabulary';
import { isOperable, isShown } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { distinct, leaders } from './find.ts';
import { ITEM_KEY } from './offers.ts';
import type { Match } from './query.ts';

/** A control in the open dialog that fits this well is meant, whatever is behind it. */
const GOOD_ENOUGH = 0.6;

/** Of all that fit, those that may be meant. More than one is a question. */
export function narrow(all: Match[], situation: Situation): Match[] {
  const { scene, step } = situation;
  const allowed = step.except ? others(all, step.except, scene) : all;
  // An option that was offered by its label may since have come into view as a control.
  const isChosen = ({ id, name }: Control): boolean =>
    [id, `${ITEM_KEY}${name}`].some((key) => step.among?.includes(key));
  const pinned = prefer(allowed, ({ control }) => isChosen(control));
  const inFront = prefer(
    pinned,
    ({ control, score }) =>
      control.obstacle !== 'modal' && isOperable(control) && score >= GOOD_ENOUGH,
    scene.controls.some(({ obstacle }) => obstacle === 'modal'),
  );
  const tied = distinct(leaders(inFront), situation);
  const usable = prefer(
    prefer(tied, ({ control }) => control.obstacle !== 'modal'),
    ({ control }) => !control.disabled,
  );
  // "The Table menu" is the one on the menu bar, whatever a button is called.
  const isMenu = ({ control }: Match): boolean =>
    control.role === 'menuitem' && control.expanded !== undefined;
  const inOrder = prefer(usable, isMenu, /\bmenu$/i.test(step.said)).toSorted(
    (a, b) => scene.controls.indexOf(a.control) - scene.controls.indexOf(b.control),
  );
  return step.except ? inOrder : nearestToLast(inOrder, situation);
}

function prefer(matches: Match[], test: (match: Match) => boolean, applies = true): Match[] {
  const passing = applies ? matches.filter(test) : [];
  return passing.length > 0 ? passing : matches;
}

/** After "put Oslo in the shipping city", "save" is the Save of that form. */
function nearestToLast(matches: Match[], { scene, it, step }: Situation): Match[] {
  const last =
    scene.byId(it) ?? (/\b(this|current)\b/i.test(step.said) ? scene.focused : undefined);
  if (!last || matches.length < 2) return matches;
  for (const holder of [last, ...scene.ancestors(last)]) {
    const inside = matches.filter(
      ({ control }) => control === holder || scene.ancestors(control).includes(holder),
    );
    if (inside.length === 1) return inside;
    if (inside.length > 1) break;
  }
  const sectionOf = (control: Control): string | undefined =>
    scene
      .around(control)
      .findLast(
        ({ kind, text }) =>
          kind === 'place' &&
          scene.controls.some(({ role, name }) => role === 'heading' && name === text),
      )?.text;
  const section = sectionOf(last);
  return prefer(matches, ({ control }) => sectionOf(control) === section, section !== undefined);
}

/** "The other one" is another that fits, or else a namesake of the one that was named. */
function others(all: Match[], except: string[], scene: Scene): Match[] {
  const isOther = ({ id }: Control): boolean => !except.includes(id);
  const rest = all.filter(({ control }) => isOther(control));
  const [only] = all;
  if (rest.length > 0 || !only?.control.name) return rest;
  return scene.controls
    .filter(
      (each) =>
        isOther(each) &&
        isShown(each) &&
        each.role === only.control.role &&
        each.name === only.control.name,
    )
    .map((control) => ({ ...only, control, named: false }));
}
