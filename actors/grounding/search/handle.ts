import type { Control } from '#vocabulary';
import { gapBetween, onSameLine } from '../scene/geometry.ts';
import { isReachable } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';

/** In pixels: the most that an arrow measures, and its furthest from the name, past an icon or a box. */
const ARROW = { size: 32, gap: 64 };

/** What to press to fold something that does not declare it: the first mark before it, or itself. */
export function handleOf(item: Control, scene: Scene): Control {
  const marks = scene.controls.filter(
    (each) =>
      /^(clickable|button)$/.test(each.role) &&
      isReachable(each) &&
      each.box[2] <= ARROW.size &&
      !/\p{L}/u.test(each.name) &&
      each.box[0] < item.box[0] + ARROW.size &&
      onSameLine(each.box, item.box) &&
      gapBetween(each.box, item.box)[0] < ARROW.gap &&
      !/\b(delete|remove|close|trash|star|check|drag|edit)\b/.test(scene.wordsOn(each)),
  );
  return marks[0] ?? item;
}
