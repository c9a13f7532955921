import type { Control } from '#vocabulary';
import { isShown } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';

const FEWEST_ROWS = 4;

export const entriesOf = (pane: Control, scene: Scene): Control[] =>
  scene
    .descendants(pane)
    .filter((each) => /^(row|option|treeitem)$/.test(each.role) && isShown(each));

/** Whether a pane scrolls much further than the rows that it has drawn. */
export function isVirtual(pane: Control, scene: Scene): boolean {
  const entries = pane.scroll?.maxY && pane.role !== 'page' ? entriesOf(pane, scene) : [];
  if (entries.length < FEWEST_ROWS) return false;
  const top = Math.min(...entries.map(({ box }) => box[1]));
  const bottom = Math.max(...entries.map(({ box }) => box[1] + box[3]));
  const [drawn, height] = [bottom - top, pane.box[3]];
  return drawn > height / 2 && drawn < (pane.scroll?.maxY ?? 0) + height / 2;
}

export function virtualListOf(control: Control, scene: Scene): Control | undefined {
  const pane = scene.ancestors(control).find(({ scroll }) => scroll?.maxY);
  return pane &&
    isVirtual(pane, scene) &&
    entriesOf(pane, scene).some(
      (entry) => entry === control || scene.ancestors(control).includes(entry),
    )
    ? pane
    : undefined;
}
