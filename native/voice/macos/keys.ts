import { carbon, graphics } from '../../macos/frameworks.ts';
import { nameOfKey } from '../key-names.ts';
import type { Blindness, Keyboard, KeyWatcher } from '../keyboard.ts';

/** `kCGEventSourceStateHIDSystemState` and `kCGAnyInputEventType`, from CGEventTypes.h. */
const HARDWARE = 1;
const ANY_INPUT = 0xffff_ffff;
/** It reads as down for as long as its light is on. */
const CAPS_LOCK = 0x39;
/**
 * `CGEventSourceKeyState` gives a right-hand modifier the left one's code. For each such code: the
 * right one's, and its bit in the flags (`NX_DEVICER…KEYMASK` in IOLLEvent.h).
 */
const RIGHT_HAND: Record<number, [code: number, flag: number]> = {
  0x37: [0x36, 0x10],
  0x38: [0x3c, 0x04],
  0x3a: [0x3d, 0x40],
  0x3b: [0x3e, 0x2000],
};
const POLL_MS = 15;
const CHECK_MS = 2000;

const NO_PERMISSION: Blindness = {
  problem: 'macOS does not let Sayso see the talk key.',
  remedy:
    'In System Settings › Privacy & Security › Input Monitoring, remove and add the app that runs Sayso, then start it again.',
};
const SECURE_INPUT: Blindness = {
  problem: 'An app has turned on secure input, which hides keys from Sayso.',
  remedy: 'Leave its password field, or turn off Secure Keyboard Entry in your terminal.',
};

/** Gives a check for whatever hides keys at the moment. */
export function openSight(): () => Blindness | undefined {
  const mayListen = graphics.func('bool CGPreflightListenEventAccess()');
  const isSecure = carbon.func('uint8_t IsSecureEventInputEnabled()');
  return () => (mayListen() ? (isSecure() ? SECURE_INPUT : undefined) : NO_PERMISSION);
}

/** Polls the key state. Unlike an event tap, that can never hold up the user's typing. */
export function watchKeys({ onKey, onBlind }: KeyWatcher): Keyboard {
  const keyState = graphics.func('bool CGEventSourceKeyState(int32_t, uint16_t)');
  const buttonState = graphics.func('bool CGEventSourceButtonState(int32_t, uint32_t)');
  const flagsState = graphics.func('uint64_t CGEventSourceFlagsState(int32_t)');
  const idleFor = graphics.func('double CGEventSourceSecondsSinceLastEventType(int32_t, uint32_t)');

  function keysDown(): Set<string> {
    const flags = Number(flagsState(HARDWARE));
    const keys = [...Array(128).keys()]
      .filter((code) => code !== CAPS_LOCK && keyState(HARDWARE, code))
      .map((code) => (flags & (RIGHT_HAND[code]?.[1] ?? 0) ? RIGHT_HAND[code]![0] : code));
    const buttons = [0, 1, 2, 3, 4].filter((button) => buttonState(HARDWARE, button));
    return new Set([
      ...keys.map((code) => nameOfKey('mac', code)),
      ...buttons.map((button) => `Button${button + 1}`),
    ]);
  }

  // Some keyboards report a key as down for ever. One that is down from the start is not told.
  let held = keysDown();
  setInterval(() => {
    if (held.size === 0 && idleFor(HARDWARE, ANY_INPUT) > 0.5) return;
    const [now, at] = [keysDown(), performance.now()];
    for (const key of held.difference(now)) onKey({ key, down: false, at });
    for (const key of now.difference(held)) onKey({ key, down: true, at });
    held = now;
  }, POLL_MS);

  const sight = openSight();
  if (sight() === NO_PERMISSION) graphics.func('bool CGRequestListenEventAccess()')();
  let blindness: Blindness | undefined;
  setInterval(() => {
    const now = sight();
    if (now !== blindness) onBlind((blindness = now));
  }, CHECK_MS);

  // A lone Option key means nothing to a Mac app.
  return { mask() {} };
}
