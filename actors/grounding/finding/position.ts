import type { Control } from '#vocabulary';
import type { Description, Relation, Side } from '../language/description.ts';
import { centreOf, covers, gapBetween, inSameColumn, onSameLine } from '../scene/geometry.ts';
import { isChoice, isField } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Match } from './query.ts';

/** Positions closer than this, in pixels, are level. */
const LEVEL = 8;
/** Anything further off than this is not what people call "below" or "above". */
const FURTHEST = 300;

/** Narrows matches, given in reading order, by ordinal, step or side. */
export function byPosition(matches: Match[], description: Description, scene: Scene): Match[] {
  const { ordinal, ofRows, step, sides } = description;
  if (ordinal) {
    const counted = ofRows ? inNthRow(matches, ordinal, scene) : nth(matches, ordinal);
    return counted.map((match) => ({ ...match, vague: false, fromEnd: ordinal < 0 }));
  }
  if (step) {
    const current = matches.findIndex(({ control }) => control.selected ?? control.checked);
    return current < 0 || current + step < 0 ? [] : nth(matches, current + step + 1);
  }
  return sides ? furthest(matches, sides) : matches;
}

function nth<Item>(items: Item[], ordinal: number): Item[] {
  const item = items.at(ordinal > 0 ? ordinal - 1 : ordinal);
  return item ? [item] : [];
}

/** Rows count from the top as they are drawn, since a grid may keep them in any order. */
function inNthRow(matches: Match[], ordinal: number, scene: Scene): Match[] {
  const rowOf = ({ control }: Match): Control | undefined => scene.rowOf(control);
  const isRecord = (row: Control): boolean =>
    row.role === 'row' && !scene.descendants(row).some(({ role }) => role === 'columnheader');
  const holders = new Set(
    matches
      .flatMap((match) => rowOf(match) ?? [])
      .filter(isRecord)
      .map(({ parent }) => parent),
  );
  if (holders.size === 0) return nth(matches, ordinal);
  const rows = [...holders].flatMap((parent) => {
    const siblings = scene.controls.filter((each) => each.parent === parent && isRecord(each));
    return nth(
      siblings.toSorted((a, b) => (onSameLine(a.box, b.box) ? 0 : a.box[1] - b.box[1])),
      ordinal,
    );
  });
  return matches.filter((match) => rows.some((row) => row === rowOf(match)));
}

function furthest(matches: Match[], sides: Side[]): Match[] {
  if (sides.length === 1 && sides[0] === 'middle') {
    return matches.length % 2 === 1 ? nth(matches, (matches.length + 1) / 2) : matches;
  }
  const depth = ({ control }: Match): number => {
    const [x, y] = centreOf(control.box);
    const depths = { left: x, right: -x, top: y, bottom: -y, middle: 0 };
    return sides.reduce((sum, side) => sum + depths[side], 0);
  };
  const least = Math.min(...matches.map(depth));
  return matches.filter((match) => depth(match) - least < LEVEL);
}

/** The matches that stand in a relation to the anchor: all inside it, or else the nearest. */
export function byRelation(
  matches: Match[],
  relation: Relation,
  anchor: Control,
  scene: Scene,
): Match[] {
  if (relation === 'in') {
    const holder =
      anchor.role === 'cell' || anchor.role === 'text' ? (scene.rowOf(anchor) ?? anchor) : anchor;
    return matches.filter(({ control }) => scene.ancestors(control).includes(holder));
  }
  // A box's label stands beside it, so "the box next to Parking" is the one called Parking.
  const own = matches.filter(({ control }) => control === anchor);
  const isByLabel = relation === 'beside' || relation === (isChoice(anchor) ? 'left' : 'right');
  if (
    own.length > 0 &&
    isByLabel &&
    (isChoice(anchor) ||
      (isField(anchor) &&
        relation === 'beside' &&
        matches.every(({ control }) => control === anchor || !onSameLine(control.box, anchor.box))))
  )
    return own;

  const others = matches.filter(
    ({ control }) =>
      control !== anchor &&
      !scene.ancestors(anchor).includes(control) &&
      !covers(control.box, anchor.box),
  );
  const distances = others.map(({ control }) => distance(control, relation, anchor, scene));
  // With one on each side, a pixel's difference does not say which is meant.
  const furthest = Math.min(...distances) + (relation === 'beside' ? 1 : 0);
  return furthest === Infinity ? [] : others.filter((_, at) => distances[at]! <= furthest);
}

function distance(control: Control, relation: Relation, anchor: Control, scene: Scene): number {
  const [across, down] = gapBetween(control.box, anchor.box).map((gap) => Math.max(gap, 0)) as [
    number,
    number,
  ];
  const [x, y] = centreOf(control.box);
  const [anchorX, anchorY] = centreOf(anchor.box);
  const isLevel = onSameLine(control.box, anchor.box);
  const stacked = inSameColumn(control.box, anchor.box)
    ? down + Math.abs(x - anchorX) / 100
    : Infinity;
  const order = scene.controls.indexOf(control) - scene.controls.indexOf(anchor);
  switch (relation) {
    case 'below':
    case 'above': {
      if (isLevel || down > FURTHEST || y > anchorY !== (relation === 'below')) return Infinity;
      return Math.min(stacked, across < 40 ? down + across * 4 : Infinity);
    }
    case 'left':
    case 'right':
      return isLevel && x > anchorX === (relation === 'right') ? across : Infinity;
    case 'after':
      return order > 0 ? order : Infinity;
    case 'before':
      return order < 0 ? -order : Infinity;
    default:
      if (isLevel || (scene.rowOf(anchor) && scene.rowOf(anchor) === scene.rowOf(control)))
        return across;
      return down < 40 && !scene.rowOf(anchor) ? 2000 + stacked : Infinity;
  }
}
