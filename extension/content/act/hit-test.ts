import type { Box, Role } from '#vocabulary';
import { centreOf, hasArea, intersection, type Point } from '../../geometry.ts';
import { boxOf, linesOf, viewportBox } from '../dom/box.ts';
import { ancestorsOf, elementAt, elementOf, holds, parentOf } from '../dom/flat-tree.ts';
import { FIELD, OPERABLE, TOGGLE } from '../dom/selectors.ts';
import { firstText, hasWords, textOf, tidy } from '../dom/text.ts';
import type { Page } from '../page.ts';
import { labelsOf } from '../read/name.ts';
import { FIELDS, TOGGLES } from '../read/role.ts';
import { flatten, type Sight } from '../read/sight.ts';

/** Across and down a box: the places to try when its middle is taken. */
const SPREAD = [
  [0.7, 0.5],
  [0.3, 0.5],
  [0.95, 0.5],
  [0.03, 0.5],
  [0.5, 0.1],
  [0.5, 0.9],
] as const;
const TICKED_AS_ONE = new Set<Role>(['option', 'menuitem', 'checkbox', 'radio', 'switch']);

/** Makes the test of whether a press on some element is a press on this control, and on no other. */
export function receiverOf(page: Page, sight: Sight): (hit: Element) => boolean {
  const { node, control } = sight;
  const [element, face] = [elementOf(node), elementOf(sight.face)];
  const labelled = FIELDS.has(control.role) || TOGGLES.has(control.role);
  const own = [element, face, ...(labelled ? labelsOf(page, element) : [])];
  const inner = flatten(sight)
    .slice(1)
    .filter(({ control: { role } }) => role === 'clickable' || role === 'button')
    .filter((part) => part.control.name !== control.name)
    .map((part) => part.node);

  const isOther = (part: Element): boolean =>
    inner.includes(part) ||
    (part.matches(OPERABLE) &&
      !(part.matches(FIELD) && control.role === 'combobox') &&
      !(part.matches(TOGGLE) && TICKED_AS_ONE.has(control.role)) &&
      !(hasWords(control.name) && textOf(part) === control.name));

  return (hit) => {
    const path = [hit, ...ancestorsOf(hit)];
    const reached = path.findIndex((up) => own.includes(up));
    if (reached >= 0) return !path.slice(0, reached).some(isOther);
    // It lets presses through to what holds it, or wears a cover of about its own size.
    const near = ancestorsOf(face, 3);
    const isHolder =
      near.includes(hit) &&
      (getComputedStyle(face).pointerEvents === 'none' || face.closest('[inert]') !== null);
    // A diagram lays a clear shape over each figure, to take its presses.
    if (hit instanceof SVGGeometryElement && hit.parentElement?.contains(face))
      return tidy(hit.parentElement.textContent) === tidy(face.closest('text')?.textContent ?? '');
    // What a field shows may be laid over it: its placeholder, its choice or its unit.
    const isShownOnIt =
      FIELDS.has(control.role) &&
      near.some((up) => holds(up, hit)) &&
      !hit.closest(OPERABLE) &&
      !holds(hit, face) &&
      areaOf(intersection(boxOf(hit), boxOf(face))) >= areaOf(boxOf(hit)) * 0.8;
    if (isShownOnIt) return true;
    const isCover =
      holds(parentOf(face) ?? face, hit) &&
      !holds(hit, face) &&
      (!hit.closest(OPERABLE) || isClearToggleOver(hit, face)) &&
      !page.index.reacts(hit) &&
      textOf(hit) === '';
    return (
      (isHolder && hit !== document.body && hit !== document.documentElement) ||
      (isCover && areaOf(boxOf(hit)) <= areaOf(boxOf(face)) * 2)
    );
  };
}

/** A heading that folds may wear the checkbox that does the folding. */
const isClearToggleOver = (hit: Element, face: Element): boolean =>
  hit.matches(TOGGLE) && hit.nextElementSibling === face && getComputedStyle(hit).opacity === '0';

const areaOf = (box: Box): number => box[2] * box[3];

/** A point in the viewport at which the control would take a press. */
export function pointOn(
  { node, face, control }: Sight,
  receives: (hit: Element) => boolean,
): Point | undefined {
  const shown = (box: Box): Box => intersection(box, viewportBox());
  const whole = shown(boxOf(face));
  // The middle of a row or a branch may be far from its name, or on one of its children.
  const byName =
    /row|treeitem|menuitem|columnheader/.test(control.role) && firstText(elementOf(node));
  const boxes = [...(byName ? linesOf(byName) : []), ...linesOf(node), ...linesOf(face)].slice(
    0,
    4,
  );
  const points = [
    ...[...boxes, control.box].map(shown).filter(hasArea).map(centreOf),
    ...(hasArea(whole) ? SPREAD : []).map(([across, down]) => ({
      x: whole[0] + whole[2] * across,
      y: whole[1] + whole[3] * down,
    })),
  ];
  return points.find(({ x, y }) => {
    const hit = elementAt(x, y);
    return hit !== undefined && receives(hit);
  });
}
