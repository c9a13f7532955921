import type { Box } from '#vocabulary';
import { contrast, crop, type Picture } from '../picture.ts';

/** A change of colour this sharp, from left to right, is the edge of a letter. */
const EDGE = 24;
/** As a share of the height of the letters. No space between words is this wide. */
const WIDE_GAP = 1.05;

/** Parts a line at its wide gaps: the detector takes a menu bar for a sentence. */
export function splitAtGaps(picture: Picture, line: Box): Box[] {
  const [left, top, width, height] = line;
  const { data } = crop(picture, line);
  const [columns, rows] = [new Set<number>(), new Set<number>()];
  for (let x = 1; x < width; x++) {
    for (let y = 0, at = x; y < height; y++, at += width) {
      if (contrast(data, at, data, at - 1) <= EDGE) continue;
      columns.add(x);
      rows.add(y);
    }
  }

  const margin = Math.round(rows.size / 3);
  const pieces: Box[] = [];
  let [start, previous] = [0, Infinity];
  for (const x of columns) {
    if (x - previous > WIDE_GAP * rows.size) {
      pieces.push([left + start, top, previous + margin - start, height]);
      start = x - margin;
    }
    previous = x;
  }
  return [...pieces, [left + start, top, width - start, height]];
}
