import type { Control } from '#vocabulary';
import { isConsequential } from '../moves.ts';
import { covers, gapBetween } from '../scene/geometry.ts';
import {
  isChoice,
  isContainer,
  isField,
  isPressable,
  isReachable,
  isText,
} from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import { appeared } from '../search/appeared.ts';
import type { Entry } from './entry.ts';

/** In pixels: how far from its field a list may open. */
const NEARBY = 80;

/** The options that a field's list now shows, however the list is tied to it. */
export function optionsOf({ field, situation }: Entry): Control[] {
  const { scene } = situation;
  const isOption = ({ role }: Control): boolean => /^(option|menuitem|treeitem)$/.test(role);
  const list =
    field.role === 'listbox' &&
    !field.popup &&
    (field.expanded === undefined || appeared(situation).length < 2)
      ? field
      : scene.byId(field.popup);
  const inside = list
    ? scene.descendants(list).filter((each) => isReachable(each) && each.name)
    : [];
  for (const kind of [isOption, isChoice, isPressable, isText]) {
    if (inside.some(kind)) return inside.filter(kind);
  }
  // Whatever came up as the field was opened is on offer, however it is built.
  const fresh = appeared(situation).filter(
    (each) =>
      each.name &&
      !isContainer(each) &&
      !isField(each) &&
      each.role !== 'cell' &&
      !covers(field.box, each.box) &&
      !isConsequential(each, scene),
  );
  if (fresh.length > 1) return fresh.some(isOption) ? fresh.filter(isOption) : fresh;
  const isNear = (control: Control): boolean => {
    const holder =
      scene.ancestors(control).find(({ role }) => /^(listbox|menu|list)$/.test(role)) ?? control;
    return gapBetween(holder.box, field.box).every((gap) => gap < NEARBY) || holder === control;
  };
  const options = scene.controls.filter(
    (each) => isOption(each) && isReachable(each) && isNear(each),
  );
  if (options.length > 0) return options;
  // The list may have come up as a sheet over the whole page.
  if (field.obstacle === 'modal')
    return scene.controls.filter(
      (each) => (isPressable(each) || isChoice(each)) && isReachable(each),
    );
  const stack = stackedUnder(field, scene);
  // Under any other field there may be the form's own buttons.
  return field.role === 'button' ||
    (stack.length > 1 && stack.every(({ role }) => role === 'clickable'))
    ? stack
    : [];
}

/** A menu that declares no roles is still a stack of things to press, right under its button. */
function stackedUnder(top: Control, scene: Scene): Control[] {
  const next = scene.controls.find(
    (each) =>
      isPressable(each) &&
      isReachable(each) &&
      each.box[1] > top.box[1] &&
      Math.abs(each.box[0] - top.box[0]) < 24 &&
      gapBetween(each.box, top.box)[1] < 12,
  );
  return next ? [next, ...stackedUnder(next, scene)] : [];
}

/** The box that narrows a field's list: the field itself, or one that opened with the list. */
export function filterOf({ field, situation }: Entry): Control | undefined {
  const { scene } = situation;
  if (field.editable) return field;
  const popup = scene.byId(field.popup);
  const isWithList = (control: Control): boolean => {
    if (!popup) return appeared(situation).includes(control);
    const touches = gapBetween(control.box, popup.box).every((gap) => gap < 12);
    const isNextField = scene.controls.indexOf(control) <= scene.controls.indexOf(field) + 1;
    return (
      scene.ancestors(control).includes(popup) ||
      (touches && control.parent === popup.parent && !isNextField)
    );
  };
  return scene.controls.findLast(
    (control) =>
      control.editable && isReachable(control) && (control.focused || isWithList(control)),
  );
}
