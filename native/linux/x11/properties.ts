import { LRUCache } from 'lru-cache';
import type { Xlib } from './xlib.ts';

const CLIENT_MESSAGE = 33;
/** SubstructureNotifyMask | SubstructureRedirectMask: what the window manager listens to. */
const TO_WINDOW_MANAGER = (1 << 19) | (1 << 20);
const LONGEST_PROPERTY = 4096;

/** Window properties and requests, as the EWMH specification defines them. */
export function createProperties(x: Xlib) {
  const atoms = new LRUCache<string, number>({
    max: 100,
    memoMethod: (name) => x.XInternAtom(name, 0),
  });
  const atom = (name: string): number => atoms.memo(name);

  /** Empty if the window has no such property, or has closed. */
  function numbers(window: number, name: string): number[] {
    const [format, count, data] = [[0], [0], [null]];
    const outputs = [[0], format, count, [0], data];
    if (x.XGetWindowProperty(window, atom(name), 0, LONGEST_PROPERTY, 0, 0, ...outputs)) return [];
    // Xlib hands over 32-bit items as longs.
    return x.take(data[0], format[0] === 32 ? 'long' : 'uint8_t', count[0] ?? 0);
  }

  function request(window: number, name: string, ...data: number[]): void {
    // An XClientMessageEvent on a 64-bit machine, padded to the size of an XEvent.
    const event = new BigInt64Array(24);
    event.set([CLIENT_MESSAGE, 0, 1, 0, window, atom(name), 32, ...data].map(BigInt));
    x.XSendEvent(x.root, 0, TO_WINDOW_MANAGER, event);
    x.sync();
  }

  return {
    atom,
    numbers,
    text: (window: number, name: string): string => Buffer.from(numbers(window, name)).toString(),
    request,
  };
}
