import koffi from 'koffi';
import { z } from 'zod';
import type { Box } from '#vocabulary';
import { coreFoundation, foundation, graphics, owning } from './frameworks.ts';

/** kCGWindowListOptionAll with kCGWindowListExcludeDesktopElements, and the same on screen only. */
const [ALL, ON_SCREEN] = [16, 17];
const MOST_DISPLAYS = 16;

const objc = koffi.load('/usr/lib/libobjc.A.dylib');
const openPool = objc.func('void *objc_autoreleasePoolPush()');
const drainPool = objc.func('void objc_autoreleasePoolPop(void *)');

const serialiser = foundation.symbol('OBJC_CLASS_$_NSJSONSerialization');
const toJson = objc.func('void *sel_registerName(str)')('dataWithJSONObject:options:error:');
const send = objc.func('void *objc_msgSend(void *, void *, void *object, ulong, void *error)');
const bytesOf = coreFoundation.func('void *CFDataGetBytePtr(void *)');
const lengthOf = coreFoundation.func('long CFDataGetLength(void *)');
const copyWindows = graphics.func('void *CGWindowListCopyWindowInfo(uint32_t, uint32_t)');
const listDisplays = graphics.func(
  'int CGGetActiveDisplayList(uint32_t, uint32_t *, _Out_ uint32_t *)',
);
const Rect = koffi.struct({ x: 'double', y: 'double', width: 'double', height: 'double' });
const boundsOf = graphics.func('CGDisplayBounds', Rect, ['uint32_t']);

const WindowInfo = z.object({
  kCGWindowNumber: z.number(),
  kCGWindowOwnerPID: z.number(),
  kCGWindowLayer: z.number(),
  kCGWindowBounds: z.object({
    X: z.number(),
    Y: z.number(),
    Width: z.number(),
    Height: z.number(),
  }),
});

export interface ServerWindow {
  id: string;
  pid: number;
  layer: number;
  box: Box;
}

/** The window server's windows: those on screen from front to back, then the others. */
export function serverWindows(): ServerWindow[] {
  const all = [ON_SCREEN, ALL].flatMap((option) => z.array(WindowInfo).parse(readWindows(option)));
  return [...new Map(all.map((info) => [info.kCGWindowNumber, info])).values()].map((info) => {
    const { X, Y, Width, Height } = info.kCGWindowBounds;
    const { kCGWindowNumber: id, kCGWindowOwnerPID: pid, kCGWindowLayer: layer } = info;
    return { id: String(id), pid, layer, box: [X, Y, Width, Height] };
  });
}

/** The list is a property list, and Foundation can turn one into JSON. */
function readWindows(option: number): unknown {
  const pool = openPool();
  try {
    return owning((own) => {
      const list = own(copyWindows(option, 0));
      const json = list && send(serialiser, toJson, list, 0, null);
      return json ? JSON.parse(koffi.decode.string(bytesOf(json), Number(lengthOf(json)))) : [];
    });
  } finally {
    drainPool(pool);
  }
}

/** Whole displays. macOS itself keeps a window clear of the menu bar. */
export function displays(): Box[] {
  const [ids, count] = [new Uint32Array(MOST_DISPLAYS), [0]];
  listDisplays(ids.length, ids, count);
  return Array.from(ids.subarray(0, count[0]), (id) => {
    const { x, y, width, height } = boundsOf(id);
    return [x, y, width, height];
  });
}
