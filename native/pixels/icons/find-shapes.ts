import type { Box } from '#vocabulary';
import { around, isEmpty, overlap } from '../../surface/boxes.ts';
import { blobsOf } from '../blobs.ts';
import { contrast, grown, type Picture } from '../picture.ts';

const EDGE = 40;
/** In logical pixels: an icon's longer side, and the gap between two of its strokes. */
const [SMALLEST, LARGEST, STROKE_GAP] = [10, 72, 4];
/** Up to this size, strokes belong together whatever shape they make, as three dots do. */
const GLYPH = 26;

const longSide = (box: Box): number => Math.max(box[2], box[3]);
const elongation = (box: Box): number => longSide(box) / Math.min(box[2], box[3]);

/** The boxes of whatever stands alone and has the size of an icon. `text` is passed over. */
export function findShapes(picture: Picture, density: number, text: Box[]): Box[] {
  const { data, width, height } = picture;
  const edges = new Uint8Array(width * height);
  for (let at = width; at < edges.length; at++) {
    const change = Math.max(contrast(data, at, data, at - 1), contrast(data, at, data, at - width));
    edges[at] = Number(change > EDGE && at % width > 0);
  }
  for (const [x, y, across, down] of text) {
    for (let row = y; row < y + down; row++)
      edges.fill(0, row * width + x, row * width + x + across);
  }

  function belongTogether(a: Box, b: Box): boolean {
    if (isEmpty(overlap(grown(a, STROKE_GAP * density), b))) return false;
    const both = around([a, b]);
    const side = longSide(both) / density;
    return side <= GLYPH || (side <= LARGEST && elongation(both) < 1.5);
  }

  const shapes = new Set<Box>();
  // Strokes come from the top down, so a shape that ends above one is out of reach of the rest.
  let inReach: Box[] = [];
  for (const stroke of blobsOf(edges, width)) {
    if (longSide(stroke) > LARGEST * density) continue;
    const parts = inReach.filter((shape) => belongTogether(shape, stroke));
    const whole = around([stroke, ...parts]);
    for (const part of parts) shapes.delete(part);
    shapes.add(whole);
    inReach = [...inReach, whole].filter(
      (shape) => shapes.has(shape) && shape[1] + shape[3] + STROKE_GAP * density > stroke[1],
    );
  }
  return [...shapes].filter((shape) => {
    const side = longSide(shape) / density;
    const holdsText = text.some((box) => !isEmpty(overlap(box, shape)));
    return side >= SMALLEST && !holdsText && elongation(shape) < (side <= GLYPH ? 6 : 2);
  });
}
