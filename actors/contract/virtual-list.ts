import type { Control } from '#vocabulary';

const FEWEST_ROWS = 4;

/** Whether a pane scrolls much further than the entries that it has drawn. */
export function drawsOnlySome(pane: Control, entries: Control[]): boolean {
  if (entries.length < FEWEST_ROWS) return false;
  const top = Math.min(...entries.map(({ box }) => box[1]));
  const bottom = Math.max(...entries.map(({ box }) => box[1] + box[3]));
  const [drawn, height] = [bottom - top, pane.box[3]];
  return drawn > height / 2 && drawn < (pane.scroll?.maxY ?? 0) + height / 2;
}
