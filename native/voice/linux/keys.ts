import koffi from 'koffi';
import { nameOfKey } from '../key-names.ts';
import type { Keyboard, KeyWatcher } from '../keyboard.ts';

/** From XI2.h. */
const RAW = { keyPress: 13, keyRelease: 14, buttonPress: 15, buttonRelease: 16 };
const ALL_MASTER_DEVICES = 1;
/** On 64-bit systems: the size of an XEvent, and the places of a cookie's and a raw event's fields. */
const EVENT = { size: 192, evtype: 36, data: 48 };
const RAW_EVENT = { time: 40, detail: 56 };
const WHEEL = [4, 5, 6, 7];
/** The lowest key code, which no physical key has. */
const NO_KEY = 8;

/** Raw XInput events come whoever has the focus or a grab, and waiting for them costs nothing. */
export function watchKeys({ onKey }: KeyWatcher): Keyboard {
  const x11 = koffi.load('libX11.so.6');
  const xi = koffi.load('libXi.so.6');
  const openDisplay = x11.func('void *XOpenDisplay(const char *)');
  const nextEvent = x11.func('int XNextEvent(void *, void *)');
  const getData = x11.func('int XGetEventData(void *, void *)');
  const freeData = x11.func('void XFreeEventData(void *, void *)');
  const sync = x11.func('int XSync(void *, int)');
  const fakeKey = koffi
    .load('libXtst.so.6')
    .func('int XTestFakeKeyEvent(void *, uint, int, ulong)');
  const EventMask = koffi.struct({ deviceid: 'int', mask_len: 'int', mask: 'uint8_t *' });

  // One connection is always blocked in XNextEvent, so sending needs another.
  const [watching, sending] = [openDisplay(null), openDisplay(null)];
  if (!watching || !sending) throw new Error('The X11 display cannot be opened.');
  // Only from version 2.1 do raw events pass a grab.
  xi.func('int XIQueryVersion(void *, int *, int *)')(watching, [2], [2]);
  const mask = Buffer.alloc(4);
  mask.writeUInt32LE(Object.values(RAW).reduce((bits, type) => bits | (1 << type), 0));
  xi.func('XISelectEvents', 'int', ['void *', 'ulong', koffi.pointer(EventMask), 'int'])(
    watching,
    x11.func('ulong XDefaultRootWindow(void *)')(watching),
    { deviceid: ALL_MASTER_DEVICES, mask_len: mask.length, mask },
    1,
  );
  sync(watching, 0);

  const event = Buffer.alloc(EVENT.size);
  function report(): void {
    const type = event.readInt32LE(EVENT.evtype);
    const raw = koffi.decode(event, EVENT.data, 'void *');
    const code: number = koffi.decode(raw, RAW_EVENT.detail, 'int');
    const at = Number(koffi.decode(raw, RAW_EVENT.time, 'ulong'));
    freeData(watching, event);
    const down = type === RAW.keyPress || type === RAW.buttonPress;
    if (type >= RAW.buttonPress) {
      if (!WHEEL.includes(code)) onKey({ key: `Button${code}`, down, at });
    } else if (code !== NO_KEY) onKey({ key: nameOfKey('x11', code), down, at });
  }
  function wait(): void {
    nextEvent.async(watching, event, () => {
      if (getData(watching, event)) report();
      wait();
    });
  }
  wait();

  return {
    mask() {
      for (const down of [1, 0]) fakeKey(sending, NO_KEY, down, 0);
      sync(sending, 0);
    },
  };
}
