import type { Chord } from '#vocabulary';
import { numberIn } from '../parsing/numbers.ts';

const MODIFIERS = new Map<string, Chord['modifiers'][number]>([
  ['control', 'control'],
  ['ctrl', 'control'],
  ['command', 'primary'],
  ['cmd', 'primary'],
  ['alt', 'alt'],
  ['option', 'alt'],
  ['shift', 'shift'],
  ['super', 'meta'],
  ['meta', 'meta'],
  ['windows', 'meta'],
]);

const KEYS = new Map(
  Object.entries({
    enter: 'Enter',
    return: 'Enter',
    tab: 'Tab',
    escape: 'Escape',
    esc: 'Escape',
    space: ' ',
    spacebar: ' ',
    backspace: 'Backspace',
    delete: 'Delete',
    home: 'Home',
    end: 'End',
    pageup: 'PageUp',
    pagedown: 'PageDown',
    up: 'ArrowUp',
    down: 'ArrowDown',
    left: 'ArrowLeft',
    right: 'ArrowRight',
    plus: '+',
    minus: '-',
    equals: '=',
    slash: '/',
    backslash: '\\',
    comma: ',',
    period: '.',
    dot: '.',
  }),
);

export const KEY_WORDS = [...MODIFIERS.keys(), ...KEYS.keys()];

/** Reads "control shift T", "Ctrl+S" or "the down arrow key". */
export function chordOf(text: string): Chord | undefined {
  const words = text
    .toLowerCase()
    .split(/\s+|(?<=\w)[+,-]/)
    .filter((word) => !/^(|the|key|arrow|letter)$/.test(word));
  const modifiers: Chord['modifiers'] = [];
  for (let modifier; (modifier = MODIFIERS.get(words[0] ?? ''));) {
    modifiers.push(modifier);
    words.splice(0, words.length > 2 && /^(and|plus|\+)$/.test(words[1] ?? '') ? 2 : 1);
  }
  const key = keyOf(words);
  return key === undefined ? undefined : { key, modifiers };
}

function keyOf(words: string[]): string | undefined {
  const name = words.join('');
  if (KEYS.has(name)) return KEYS.get(name);
  if (name.length === 1) return name;
  if (words.length > 2) return undefined;
  const isFunctionKey = words[0] === 'f' || /^f\d+$/.test(name);
  const number = numberIn(isFunctionKey ? name.slice(1) : name) ?? -1;
  if (!Number.isInteger(number) || /(st|nd|rd|th)$/.test(name)) return undefined;
  if (isFunctionKey) return number >= 1 && number <= 12 ? `F${number}` : undefined;
  return number >= 0 && number <= 9 ? String(number) : undefined;
}
