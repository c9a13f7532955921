import sharp from 'sharp';
import type { Photograph } from '#contract';
import type { Box } from '#vocabulary';
import { overlap } from '../surface/boxes.ts';

/** Red, green and blue, row by row. Boxes within it are in its own pixels. */
export interface Picture {
  data: Uint8Array;
  width: number;
  height: number;
}

// Its cache would keep pictures of the screen.
sharp.cache(false);

export async function develop({ image, raw }: Photograph): Promise<Picture> {
  const decoded = sharp(image, { raw: raw && { ...raw, channels: 4 } });
  const { data, info } = await decoded.removeAlpha().raw().toUint8Array();
  return { data, width: info.width, height: info.height };
}

export const grown = ([x, y, width, height]: Box, across: number, down = across): Box => [
  x - across,
  y - down,
  width + 2 * across,
  height + 2 * down,
];

/** The whole pixels of a box that lie within the picture. */
export const within = ({ width, height }: Picture, box: Box): Box =>
  overlap(box.map(Math.round) as Box, [0, 0, width, height]);

export function crop(picture: Picture, box: Box): Picture {
  const [x, y, width, height] = within(picture, box);
  const data = new Uint8Array(width * height * 3);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * picture.width + x) * 3;
    data.set(picture.data.subarray(start, start + width * 3), row * width * 3);
  }
  return { data, width, height };
}

export async function resize(picture: Picture, width: number, height: number): Promise<Picture> {
  const raw = { width: picture.width, height: picture.height, channels: 3 } as const;
  const resized = sharp(picture.data, { raw }).resize(width, height, { fit: 'fill' });
  return { data: (await resized.raw().toUint8Array()).data, width, height };
}

/** As the models take it: a plane for each colour, from -1 to 1. */
export function planesOf(picture: Picture, order: 'rgb' | 'bgr'): [Float32Array, number[]] {
  const { data, width, height } = picture;
  const size = width * height;
  const planes = new Float32Array(3 * size);
  for (let colour = 0; colour < 3; colour++) {
    const start = (order === 'rgb' ? colour : 2 - colour) * size;
    for (let at = 0; at < size; at++) planes[start + at] = data[at * 3 + colour]! / 127.5 - 1;
  }
  return [planes, [1, 3, height, width]];
}

/** How far apart two pixels are, in the colour that differs most. */
export function contrast(a: Uint8Array, inA: number, b: Uint8Array, inB: number): number {
  return Math.max(
    Math.abs(a[inA * 3]! - b[inB * 3]!),
    Math.abs(a[inA * 3 + 1]! - b[inB * 3 + 1]!),
    Math.abs(a[inA * 3 + 2]! - b[inB * 3 + 2]!),
  );
}
