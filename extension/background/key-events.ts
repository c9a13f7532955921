import type { Chord } from '#vocabulary';
import { Refusal } from '../refusal.ts';

const FLAGS = { alt: 1, control: 2, meta: 4, shift: 8 };

/** Windows virtual key codes, which Chrome uses on every system. */
const NAMED: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Shift: 16,
  Control: 17,
  Alt: 18,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
  Delete: 46,
  Meta: 91,
  ContextMenu: 93,
  ...Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`F${at + 1}`, 112 + at])),
};

const PUNCTUATION: Record<string, [string, number]> = {
  ' ': ['Space', 32],
  ';:': ['Semicolon', 186],
  '=+': ['Equal', 187],
  ',<': ['Comma', 188],
  '-_': ['Minus', 189],
  '.>': ['Period', 190],
  '/?': ['Slash', 191],
  '`~': ['Backquote', 192],
  '[{': ['BracketLeft', 219],
  '\\|': ['Backslash', 220],
  ']}': ['BracketRight', 221],
  '\'"': ['Quote', 222],
};

/** On macOS the system turns these keys into editing commands, so synthetic keys must name them. */
const MAC_COMMANDS: Record<string, string> = {
  'meta+a': 'selectAll',
  'meta+b': 'toggleBold',
  'meta+c': 'copy',
  'meta+i': 'toggleItalic',
  'meta+u': 'toggleUnderline',
  'meta+v': 'paste',
  'meta+x': 'cut',
  'meta+z': 'undo',
  'meta+shift+z': 'redo',
  Backspace: 'deleteBackward',
  Delete: 'deleteForward',
  'alt+Backspace': 'deleteWordBackward',
  'meta+Backspace': 'deleteToBeginningOfLine',
};

/** With Shift, each of these extends the selection. */
const MAC_MOVES: Record<string, string> = {
  ArrowLeft: 'moveLeft',
  ArrowRight: 'moveRight',
  ArrowUp: 'moveUp',
  ArrowDown: 'moveDown',
  'alt+ArrowLeft': 'moveWordLeft',
  'alt+ArrowRight': 'moveWordRight',
  'meta+ArrowLeft': 'moveToLeftEndOfLine',
  'meta+ArrowRight': 'moveToRightEndOfLine',
  'meta+ArrowUp': 'moveToBeginningOfDocument',
  'meta+ArrowDown': 'moveToEndOfDocument',
};

/** The parameters of `Input.dispatchKeyEvent` that press and release one chord. */
export function keyEvents(chord: Chord, mac: boolean): Record<string, unknown>[] {
  const primary = mac ? 'meta' : 'control';
  const held = [...new Set(chord.modifiers.map((name) => (name === 'primary' ? primary : name)))];
  const shifted = held.includes('shift') && /^[a-z]$/.test(chord.key);
  const key = shifted ? chord.key.toUpperCase() : chord.key;
  const [code, windowsVirtualKeyCode] = codesOf(key);
  const modifiers = held.reduce((flags, name) => flags | FLAGS[name], 0);
  const character = key === 'Enter' ? '\r' : Object.hasOwn(NAMED, key) ? '' : key;
  const text = (modifiers & ~FLAGS.shift) === 0 ? character : '';
  const commands = mac ? macCommands(chord.key, held.toSorted()) : [];

  const event = { key, code, windowsVirtualKeyCode, modifiers };
  return [
    { ...event, type: text ? 'keyDown' : 'rawKeyDown', text, commands },
    { ...event, type: 'keyUp' },
  ];
}

function codesOf(key: string): [string, number] {
  if (Object.hasOwn(NAMED, key)) return [key, NAMED[key]!];
  if (!/^.$/u.test(key)) throw new Refusal(`There is no key called “${key}”.`);
  const capital = key.toUpperCase();
  if (/^[a-z]$/i.test(key)) return [`Key${capital}`, capital.charCodeAt(0)];
  if (/^\d$/.test(key)) return [`Digit${key}`, key.charCodeAt(0)];
  return Object.entries(PUNCTUATION).find(([keys]) => keys.includes(key))?.[1] ?? ['', 0];
}

function macCommands(key: string, held: string[]): string[] {
  const move = MAC_MOVES[[...held.filter((name) => name !== 'shift'), key].join('+')];
  if (move) return [held.includes('shift') ? `${move}AndModifySelection` : move];
  const command = MAC_COMMANDS[[...held, key].join('+')];
  return command ? [command] : [];
}
