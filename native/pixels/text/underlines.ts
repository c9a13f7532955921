import { blobsOf } from '../blobs.ts';
import { contrast, type Picture } from '../picture.ts';

const INK = 64;

/** Paints out the strokes that mark a menu's access keys: with one, "File" reads "Eile". */
export function withoutUnderlines(line: Picture): Picture {
  const { data, width, height } = line;
  const paper = Math.floor(height / 2) * width;
  const ink = Uint8Array.from({ length: width * height }, (_, at) =>
    Number(contrast(data, at, data, paper) > INK),
  );
  const blobs = blobsOf(ink, width);
  const clean = data.slice();
  for (const [x, y, across, down] of blobs) {
    const isUnderLetter = blobs.some(
      ([left, top, wide, tall]) =>
        tall > 3 * down && left < x + across / 2 && x + across / 2 < left + wide && top + tall <= y,
    );
    if (across < 3 * down || !isUnderLetter) continue;
    for (let at = 0; at < across * down; at++) {
      const pixel = (y + Math.floor(at / across)) * width + x + (at % across);
      clean.copyWithin(pixel * 3, paper * 3, paper * 3 + 3);
    }
  }
  return { data: clean, width, height };
}
