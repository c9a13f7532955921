import type { Box } from '#vocabulary';

/** The box around each group of set pixels that touch, corners included. It clears the mask. */
export function blobsOf(mask: Uint8Array, width: number): Box[] {
  const height = mask.length / width;
  const blobs: Box[] = [];
  for (let seed = mask.indexOf(1); seed >= 0; seed = mask.indexOf(1, seed)) {
    let [left, top, right, bottom] = [width, height, 0, 0];
    mask[seed] = 0;
    for (const waiting = [seed]; waiting.length > 0;) {
      const at = waiting.pop()!;
      const [x, y] = [at % width, Math.floor(at / width)];
      [left, right] = [Math.min(left, x), Math.max(right, x)];
      [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
      for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
        for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
          if (mask[row * width + column]) waiting.push(row * width + column);
          mask[row * width + column] = 0;
        }
      }
    }
    blobs.push([left, top, right - left + 1, bottom - top + 1]);
  }
  return blobs;
}
