// CGWindow.h and CGDirectDisplay.h. Both count points from the top left of the main display.
import koffi from 'koffi';
import type { Box } from '#vocabulary';
import { type Cf, cfString, decode, entryOf, owning } from './core-foundation.ts';
import { graphics } from './frameworks.ts';

/** kCGWindowListOptionAll or kCGWindowListOptionOnScreenOnly, less the desktop's own elements. */
const [ALL, ON_SCREEN] = [16, 17];
const MOST_DISPLAYS = 16;

const copyWindows = graphics.func('void *CGWindowListCopyWindowInfo(uint32_t, uint32_t)');
const listDisplays = graphics.func(
  'int CGGetActiveDisplayList(uint32_t, uint32_t *, _Out_ uint32_t *)',
);
const Rect = koffi.struct({ x: 'double', y: 'double', width: 'double', height: 'double' });
const boundsOf = graphics.func('CGDisplayBounds', Rect, ['uint32_t']);

/** Ordinary windows, from front to back if only those on screen. No permission is needed. */
export const serverWindows = (onScreen: boolean): { pid: number; box: Box }[] =>
  owning((own) => {
    const keys = ['kCGWindowOwnerPID', 'kCGWindowLayer', 'kCGWindowBounds'];
    const [owner, layer, bounds] = keys.map((key) => own(cfString(key)));
    const sides = ['X', 'Y', 'Width', 'Height'].map((key) => own(cfString(key)));
    const list = own(copyWindows(onScreen ? ON_SCREEN : ALL, 0));
    return ((decode(list, (info) => info) ?? []) as Cf[])
      .filter((info) => decode(entryOf(info, layer)) === 0)
      .map((info) => ({
        pid: decode(entryOf(info, owner)) as number,
        box: sides.map((side) => decode(entryOf(entryOf(info, bounds), side))) as Box,
      }));
  });

/** Whole displays. macOS itself keeps a window clear of the menu bar and the Dock. */
export function displays(): Box[] {
  const [ids, count] = [new Uint32Array(MOST_DISPLAYS), [0]];
  listDisplays(ids.length, ids, count);
  return Array.from(ids.subarray(0, count[0]), (id) => {
    const { x, y, width, height } = boundsOf(id);
    return [x, y, width, height];
  });
}
