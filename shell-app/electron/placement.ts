import type { Point, Rectangle } from 'electron';
import type { Box } from '#vocabulary';

/** Each has room for its largest content and the shadow around it. `drop` is a share of the screen. */
export const PLACES = {
  bar: { width: 560, height: 480, drop: 0 },
  palette: { width: 720, height: 540, drop: 0.14 },
};

export function placeIn(
  area: Rectangle,
  { width, height, drop }: (typeof PLACES)['bar'],
): Rectangle {
  const [x, y] = [area.x + (area.width - width) / 2, area.y + area.height * drop];
  return { x: Math.round(x), y: Math.round(y), width, height };
}

/** Whether the pointer is on one of a window's boxes, which are measured from its corner. */
export function isOver(pointer: Point, corner: Point, boxes: Box[]): boolean {
  const [across, down] = [pointer.x - corner.x, pointer.y - corner.y];
  return boxes.some(
    ([x, y, width, height]) => across >= x && across < x + width && down >= y && down < y + height,
  );
}
