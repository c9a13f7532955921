/** A grid with pinned columns draws each row in several parts, which share their row index. */
export function partsOfRow(row: Element): Element[] {
  const index = Number(row.ariaRowIndex);
  const isPlaced = index > 0 && row.role === 'row' && getComputedStyle(row).position === 'absolute';
  const grid = isPlaced ? row.closest('[role=grid],[role=treegrid]') : null;
  return grid ? [...grid.querySelectorAll(`[role=row][aria-rowindex="${index}"]`)] : [row];
}
