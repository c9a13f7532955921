import type { Chord } from '#vocabulary';

/** From X11's keysymdef.h, by `KeyboardEvent.key`. */
const NAMED: Record<string, number> = {
  Backspace: 0xff08,
  Tab: 0xff09,
  Enter: 0xff0d,
  Escape: 0xff1b,
  Home: 0xff50,
  ArrowLeft: 0xff51,
  ArrowUp: 0xff52,
  ArrowRight: 0xff53,
  ArrowDown: 0xff54,
  PageUp: 0xff55,
  PageDown: 0xff56,
  End: 0xff57,
  Insert: 0xff63,
  ContextMenu: 0xff67,
  Delete: 0xffff,
};
const F1 = 0xffbe;
export const UNICODE = 0x0100_0000;

export const MODIFIER_KEYSYMS: Record<Chord['modifiers'][number], number> = {
  shift: 0xffe1,
  primary: 0xffe3,
  control: 0xffe3,
  alt: 0xffe9,
  meta: 0xffeb,
};

export function keysymOf(key: string): number {
  const [, functionKey] = /^F([1-9]|1\d|2[0-4])$/.exec(key) ?? [];
  if (functionKey) return F1 + Number(functionKey) - 1;
  if (Object.hasOwn(NAMED, key)) return NAMED[key] as number;
  const code = key.codePointAt(0);
  if (!code || [...key].length > 1) throw new Error(`There is no key called “${key}”.`);
  return code < 0x100 ? code : UNICODE + code;
}
