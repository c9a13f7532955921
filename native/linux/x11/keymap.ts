import { setTimeout as sleep } from 'node:timers/promises';
import { UNICODE } from './keysyms.ts';
import type { Xlib } from './xlib.ts';

/** Apps look a key up when they get to it, so a lent key must keep its meaning for a while. */
const LOAN_MS = 300;
const RETURN_AFTER_MS = 1500;
/** From here up, symbols name function keys, which are the same in every layout. */
const FUNCTION_KEYS = 0xff00;

/** No key of the main block has a code this high. */
const EXTRA_KEYS = 100;

export interface Key {
  code: number;
  shifted: boolean;
}

/** Finds the key for a symbol in the layout in use. For one that has none, it lends a spare key. */
export function createKeymap(x: Xlib): (keysym: number, layout: number) => Promise<Key> {
  /** When each lent key was last used, the oldest first. */
  const lent = new Map<number, number>();
  const returning = setTimeout(() => {
    for (const code of lent.keys()) assign(code, 0);
    lent.clear();
    x.sync();
  }, RETURN_AFTER_MS).unref();

  function assign(code: number, keysym: number): void {
    x.XChangeKeyboardMapping(code, 2, [keysym, keysym], 1);
  }

  async function lend(keysym: number, keys: Row[]): Promise<number> {
    const spare = keys.find((row) => !lent.has(row.code) && isSpare(row));
    const [code, used] = spare ? [spare.code, -Infinity] : ([...lent][0] ?? []);
    if (code === undefined) throw new Error('The keyboard layout has no key to spare for that.');
    await sleep(Math.max(0, (used ?? 0) + LOAN_MS - performance.now()));
    assign(code, keysym);
    lent.set(code, 0);
    return code;
  }

  return async (keysym, layout) => {
    returning.refresh();
    const keys = readKeys(x);
    const key = findKey(keys, keysym, layout) ?? { code: await lend(keysym, keys), shifted: false };
    if (lent.delete(key.code)) lent.set(key.code, performance.now());
    return key;
  };
}

interface Row {
  code: number;
  /** Plain and shifted in the first layout, then in the second; the rest is in no fixed order. */
  keysyms: number[];
}

function readKeys(x: Xlib): Row[] {
  const min: [number] = [0];
  const max: [number] = [0];
  const width: [number] = [0];
  x.XDisplayKeycodes(min, max);
  const count = max[0] - min[0] + 1;
  const all = x.take(x.XGetKeyboardMapping(min[0], count, width), 'ulong', count * width[0]);
  const rows = Array.from({ length: count }, (_, index) => ({
    code: min[0] + index,
    keysyms: all.slice(index * width[0], (index + 1) * width[0]),
  }));
  // Toolkits take the lowest code for no key at all.
  return rows.slice(1);
}

/** Unused, or lent by a process that ended before it could take the symbol back. */
function isSpare({ code, keysyms }: Row): boolean {
  const [plain = 0, shifted] = keysyms;
  const abandoned = code >= EXTRA_KEYS && plain === shifted && (plain < 0x100 || plain >= UNICODE);
  return abandoned && keysyms.every((each) => each === 0 || each === plain);
}

function findKey(keys: Row[], keysym: number, layout: number): Key | undefined {
  const group = keysym >= FUNCTION_KEYS && keysym <= 0xffff ? 0 : layout;
  if (group > 1) return undefined;
  for (const shifted of [false, true]) {
    const row = keys.find(({ keysyms }) => keysyms[group * 2 + Number(shifted)] === keysym);
    if (row) return { code: row.code, shifted };
  }
  return undefined;
}
