import { setTimeout as sleep } from 'node:timers/promises';
import type { Chord } from '#vocabulary';
import type { Input, Point } from '../../surface/platform.ts';
import { createKeymap } from './keymap.ts';
import { keysymOf, MODIFIER_KEYSYMS } from './keysyms.ts';
import type { Xlib } from './xlib.ts';

const CORE_KEYBOARD = 0x100;
const CAPS_LOCK = 0b10;
const [LEFT, RIGHT] = [1, 3];
const DRAG = { steps: 12, stepMs: 20 };

/** Keys and clicks through XTEST. Xlib holds requests back until `sync`, and sends them as one. */
export function createInput(x: Xlib, reaches: Input['reaches']): Input {
  const keyFor = createKeymap(x);

  function keyboardState() {
    // An XkbStateRec: group is its first byte, base_mods the eighth, locked_mods the tenth.
    const state = Buffer.alloc(32);
    x.XkbGetState(CORE_KEYBOARD, state);
    return { layout: state.readUint8(0), held: state.readUint8(7), locked: state.readUint8(9) };
  }

  async function press({ key, modifiers }: Chord): Promise<void> {
    const { layout, locked } = keyboardState();
    const { code, shifted } = await keyFor(keysymOf(key), layout);
    const held = new Set(modifiers.map((name) => MODIFIER_KEYSYMS[name]));
    if (shifted) held.add(MODIFIER_KEYSYMS.shift);
    const codes = [];
    for (const keysym of held) codes.push((await keyFor(keysym, layout)).code);
    codes.push(code);

    const capsLock = locked & CAPS_LOCK;
    if (capsLock) x.XkbLockModifiers(CORE_KEYBOARD, CAPS_LOCK, 0);
    for (const each of codes) x.XTestFakeKeyEvent(each, 1, 0);
    for (const each of codes.toReversed()) x.XTestFakeKeyEvent(each, 0, 0);
    if (capsLock) x.XkbLockModifiers(CORE_KEYBOARD, CAPS_LOCK, CAPS_LOCK);
    x.sync();
  }

  async function move(point: Point): Promise<void> {
    x.XTestFakeMotionEvent(-1, ...point, 0);
    x.sync();
  }

  return {
    modified: () => keyboardState().held !== 0,
    reaches,
    move,
    async click(point, gesture) {
      const button = gesture === 'right' ? RIGHT : LEFT;
      x.XTestFakeMotionEvent(-1, ...point, 0);
      for (let clicks = gesture === 'double' ? 2 : 1; clicks > 0; clicks--) {
        x.XTestFakeButtonEvent(button, 1, 0);
        x.XTestFakeButtonEvent(button, 0, 0);
      }
      x.sync();
    },
    async drag(from, to) {
      await move(from);
      x.XTestFakeButtonEvent(LEFT, 1, 0);
      for (let step = 1; step <= DRAG.steps; step++) {
        const along = (axis: 0 | 1): number =>
          Math.round(from[axis] + ((to[axis] - from[axis]) * step) / DRAG.steps);
        await move([along(0), along(1)]);
        await sleep(DRAG.stepMs);
      }
      x.XTestFakeButtonEvent(LEFT, 0, 0);
      x.sync();
    },
    press,
  };
}
