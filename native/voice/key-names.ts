type System = 'x11' | 'mac';

/** X11's codes are the kernel's plus 8. The Mac's are the `kVK_` constants of HIToolbox. */
const CODES: Record<string, Partial<Record<System, number>>> = {
  AltLeft: { x11: 64, mac: 0x3a },
  AltRight: { x11: 108, mac: 0x3d },
  ControlLeft: { x11: 37, mac: 0x3b },
  ControlRight: { x11: 105, mac: 0x3e },
  ShiftLeft: { x11: 50, mac: 0x38 },
  ShiftRight: { x11: 62, mac: 0x3c },
  MetaLeft: { x11: 133, mac: 0x37 },
  MetaRight: { x11: 134, mac: 0x36 },
  Fn: { mac: 0x3f },
  Escape: { x11: 9, mac: 0x35 },
  Space: { x11: 65, mac: 0x31 },
  Insert: { x11: 118 },
  Pause: { x11: 127 },
  ScrollLock: { x11: 78 },
  ...Object.fromEntries(
    [0x7a, 0x78, 0x63, 0x76, 0x60, 0x61, 0x62, 0x64, 0x65, 0x6d].map((mac, index) => [
      `F${index + 1}`,
      { x11: 67 + index, mac },
    ]),
  ),
  F11: { x11: 95, mac: 0x67 },
  F12: { x11: 96, mac: 0x6f },
  F13: { x11: 191, mac: 0x69 },
  F14: { x11: 192, mac: 0x6b },
  F15: { x11: 193, mac: 0x71 },
};

/** Keys are named by their place, whatever the layout. One with no name is `Key` and its code. */
export const nameOfKey = (system: System, code: number): string =>
  Object.keys(CODES).find((name) => CODES[name]![system] === code) ?? `Key${code}`;

/** `Alt`, with no side, means either. */
export const goesBy = (key: string, name: string): boolean =>
  [name, `${name}Left`, `${name}Right`].includes(key);

export const isKeyName = (name: string): boolean =>
  /^(Key|Button)\d+$/.test(name) || Object.keys(CODES).some((key) => goesBy(key, name));
