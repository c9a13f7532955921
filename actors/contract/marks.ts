import type { Box, Memory, ModeOf, Point } from '#vocabulary';
import type { Mark } from './surface.ts';

const SIDE = 3;
export const GRID_CELLS = SIDE * SIDE;

/** Cells are numbered as on a telephone. */
function cellOf([x, y, width, height]: Box, cell: number): Box {
  const [across, down] = [width / SIDE, height / SIDE];
  return [x + ((cell - 1) % SIDE) * across, y + Math.floor((cell - 1) / SIDE) * down, across, down];
}

/** What is left of the grid's area. */
export const gridBox = ({ area, cells }: ModeOf<'grid'>): Box => cells.reduce(cellOf, area);

export function centreOfGrid(grid: ModeOf<'grid'>): Point {
  const [x, y, width, height] = gridBox(grid);
  return [Math.floor(x + width / 2), Math.floor(y + height / 2)];
}

/** What is drawn over the screen: the numbers of a question, or else those of the mode. */
export function marksOf({ pending, mode }: Memory): Mark[] {
  const labelled = <Place>(place: Place, index: number) => ({ ...place, label: String(index + 1) });
  if (pending?.offers.length)
    return pending.offers.map(({ key }, index) => labelled({ id: key }, index));
  if (mode?.kind === 'numbers')
    return mode.controls.flatMap(({ id, shown }, index) =>
      shown ? [labelled({ id }, index)] : [],
    );
  if (mode?.kind !== 'grid') return [];
  return Array.from({ length: GRID_CELLS }, (_, index) =>
    labelled({ cell: cellOf(gridBox(mode), index + 1) }, index),
  );
}
