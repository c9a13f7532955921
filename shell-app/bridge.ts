import type { Box } from '#vocabulary';

/** All that the Electron frame offers a page, as `window.frame`. A browser has none. */
export interface Bridge {
  /** Shows or hides the page's own window. */
  show(shown: boolean): void;
  /** The only parts of the voice bar that take the pointer. */
  setHotspots(boxes: Box[]): void;
  setPaletteKeys(keys: string): void;
  /** Tells the palette that it is wanted. It returns what stops that. */
  onWake(wake: () => void): () => void;
}

/** What a page at `/?window=…` is. Without one it is the main window. */
export type WindowName = 'bar' | 'palette' | 'overlay' | 'practice';
