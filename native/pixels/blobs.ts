import type { Box } from '#vocabulary';

/** The box around each group of set pixels that touch, corners included. It clears the mask. */
export function blobsOf(mask: Uint8Array, width: number): Box[] {
  const blobs: Box[] = [];
  for (let seed = mask.indexOf(1); seed >= 0; seed = mask.indexOf(1, seed)) {
    blobs.push(flood(mask, width, seed));
  }
  return blobs;
}

function flood(mask: Uint8Array, width: number, seed: number): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const waiting = [seed]; waiting.length > 0;) {
    const at = waiting.pop()!;
    if (!mask[at]) continue;
    mask[at] = 0;
    const [x, y] = [at % width, Math.floor(at / width)];
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
      const beside = y * width + column;
      waiting.push(beside - width, beside, beside + width);
    }
  }
  return [left, top, right - left + 1, bottom - top + 1];
}
