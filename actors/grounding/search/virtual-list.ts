import { drawsOnlySome } from '#contract';
import type { Control } from '#vocabulary';
import { isShown } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';

export const entriesOf = (pane: Control, scene: Scene): Control[] =>
  scene
    .descendants(pane)
    .filter((each) => /^(row|option|treeitem)$/.test(each.role) && isShown(each));

/** Whether a pane scrolls much further than the rows that it has drawn. */
export function isVirtual(pane: Control, scene: Scene): boolean {
  const entries = pane.scroll?.maxY && pane.role !== 'page' ? entriesOf(pane, scene) : [];
  return drawsOnlySome(pane, entries);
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
