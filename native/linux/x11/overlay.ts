import type { Box } from '#vocabulary';
import type { Label } from '../../surface/platform.ts';
import type { Xlib } from './xlib.ts';

/** The server's built-in font is 6 by 13. It is drawn twice, a pixel apart, to make it bold. */
const GLYPH = { width: 6, height: 13, baseline: 11 };
const PADDING = 3;
/** Over the control's corner, so that its first letter stays readable. */
const OVERHANG = 9;
const [PAPER, INK] = [0xffd60a, 0x000000];
/** CWBackPixmap | CWOverrideRedirect. */
const ATTRIBUTES = (1 << 0) | (1 << 9);
const SHAPE_INPUT = 2;

/**
 * Draws each label as a window that the window manager never sees, so that it cannot get the
 * focus, and whose input shape is empty, so that clicks pass through it.
 */
export function createOverlay(x: Xlib): (labels: Label[]) => void {
  const gc = x.XDefaultGC(0);
  let windows: number[] = [];

  function show({ text, box, outlined }: Label): number[] {
    const [left, top, width, height] = box.map(Math.round) as Box;
    const size = [text.length * GLYPH.width + 2 * PADDING + 1, GLYPH.height + 2] as const;
    if (!outlined) return [patch([left - OVERHANG, top - OVERHANG, ...size], text)];
    const edges: Box[] = [
      [left, top, width, 1],
      [left, top + height, width, 1],
      [left, top, 1, height],
      [left + width, top, 1, height],
    ];
    const middle: Box = [left + ((width - size[0]) >> 1), top + ((height - size[1]) >> 1), ...size];
    const hasRoom = width > size[0] && height > size[1];
    return [...edges.map((edge) => patch(edge, '')), ...(hasRoom ? [patch(middle, text)] : [])];
  }

  function patch([left, top, width, height]: Box, text: string): number {
    const size = [Math.max(1, width), Math.max(1, height)];
    // As the window's background, the server redraws it without being asked.
    const picture = x.XCreatePixmap(x.root, ...size, x.XDefaultDepth(0));
    x.XSetForeground(gc, PAPER);
    x.XFillRectangle(picture, gc, 0, 0, ...size);
    x.XSetForeground(gc, INK);
    for (const at of [PADDING, PADDING + 1]) {
      x.XDrawString(picture, gc, at, GLYPH.baseline + 1, text, text.length);
    }
    // XSetWindowAttributes: background_pixmap comes first, override_redirect at byte 88.
    const attributes = new BigUint64Array(14).with(0, BigInt(picture)).with(11, 1n);
    const corner = [left, top].map((edge) => Math.max(0, edge));
    const window = x.XCreateWindow(
      x.root,
      ...corner,
      ...size,
      1,
      0,
      0,
      null,
      ATTRIBUTES,
      attributes,
    );
    x.XShapeCombineRectangles(window, SHAPE_INPUT, 0, 0, null, 0, 0, 0);
    x.XMapRaised(window);
    x.XFreePixmap(picture);
    return window;
  }

  return (labels) => {
    for (const window of windows) x.XDestroyWindow(window);
    windows = labels.flatMap(show);
    x.sync();
  };
}
