import koffi from 'koffi';
import type { Photograph } from '#contract';
import type { Box } from '#vocabulary';
import type { Xlib } from './xlib.ts';

const [ALL_PLANES, Z_PIXMAP] = [0xffff_ffff, 2];
/** Where an XImage has `data` and `bits_per_pixel`. */
const [DATA, BITS] = [16, 48];

/** xa11y would scale the box by Xft.dpi, but X11's windows and pointer are in the device's pixels. */
export function photograph(x: Xlib, box: Box): Photograph {
  const [, , width, height] = box;
  const shot: unknown = x.XGetImage(x.root, ...box, ALL_PLANES, Z_PIXMAP);
  if (!shot) throw new Error('The window is not on the screen.');
  try {
    if (koffi.decode(shot, BITS, 'int') !== 32) throw new Error('The display has too few colours.');
    const pixels = koffi.decode(shot, DATA, 'void *');
    const image: Uint8Array = koffi.decode(pixels, 'uint8_t', width * height * 4);
    // Blue comes first.
    for (let at = 0; at < image.length; at += 4) {
      [image[at], image[at + 2]] = [image[at + 2]!, image[at]!];
    }
    return { box, image, raw: { width, height } };
  } finally {
    x.destroyImage(shot);
  }
}
