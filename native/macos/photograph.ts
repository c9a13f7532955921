import { screenshot } from '@crowecawcaw/xa11y';
import type { Photograph } from '#contract';
import type { Window } from '#vocabulary';
import { requireRecording } from './permissions.ts';

/** The region is in points, and the image in the display's own pixels. */
export async function photograph({ box }: Window): Promise<Photograph> {
  requireRecording();
  const [x, y, width, height] = box;
  const shot = await screenshot({ region: { x, y, width, height } });
  return { box, image: shot.pixels, raw: { width: shot.width, height: shot.height } };
}
