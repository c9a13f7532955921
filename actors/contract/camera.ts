import type { Box } from '#vocabulary';

/** What is in front, as pixels. It is never stored, logged or sent over the bus. */
export interface Photograph {
  /** What it shows, in the Surface's logical pixels. The image may be denser. */
  box: Box;
  /** A PNG or JPEG file or, with `raw`, four bytes a pixel: red, green, blue and one unused. */
  image: Uint8Array;
  raw?: { width: number; height: number };
}

export interface Camera {
  /** Rejects, with a sentence for the user, where the system does not allow it. */
  photograph(): Promise<Photograph>;
}
