import type { Box } from '#vocabulary';
import { blobsOf } from '../blobs.ts';
import type { Model } from '../model.ts';
import { grown, type Picture, planesOf, resize, within } from '../picture.ts';

/** The detector's sides are multiples of this. */
const STRIDE = 32;
/** Its time grows with the area, so a larger screen is scaled down to this. */
const MOST_PIXELS = 1920 * 1088;
/** PaddleOCR's `thresh` and `unclip_ratio`: the model marks only the core of each line. */
const [IS_TEXT, UNCLIP] = [0.3, 1.6];
const THINNEST_CORE = 3;

/** A box for each line of text. `density` is the picture's pixels to one logical pixel. */
export async function detectLines(model: Model, picture: Picture, density: number): Promise<Box[]> {
  const shrink = Math.max(density, Math.sqrt((picture.width * picture.height) / MOST_PIXELS));
  const fitted = (side: number): number => Math.ceil(side / shrink / STRIDE) * STRIDE;
  const small = await resize(picture, fitted(picture.width), fitted(picture.height));
  const chances = await model(...planesOf(small, 'bgr'));
  const mask = new Uint8Array(chances.length);
  for (let at = 0; at < mask.length; at++) mask[at] = Number(chances[at]! > IS_TEXT);

  const [across, down] = [picture.width / small.width, picture.height / small.height];
  return blobsOf(mask, small.width)
    .filter(([, , width, height]) => Math.min(width, height) >= THINNEST_CORE)
    .map((core) => {
      const margin = (UNCLIP * core[2] * core[3]) / (2 * (core[2] + core[3]));
      const [x, y, width, height] = grown(core, margin + 1, margin);
      return within(picture, [x * across, y * down, width * across, height * down]);
    });
}
