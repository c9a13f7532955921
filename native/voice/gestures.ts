import { goesBy } from './key-names.ts';
import type { KeyEvent } from './keyboard.ts';

export interface Bindings {
  talk: string;
  /** The keys to hold together. */
  stop: string[];
  mute?: string[];
}

/**
 * `press`: the talk key went down by itself. It ends in one `tap`, `release` or `chord`, in which
 * another key joined it. `typing` is any other key.
 */
export type Gesture = 'press' | 'tap' | 'release' | 'chord' | 'typing' | 'stop' | 'mute';

export interface Keys {
  down: string[];
  /** The talk key, for as long as it is held alone. */
  talk?: { key: string; since: number };
}

export interface SeenKey extends KeyEvent {
  /** Sayso is at work, so this may be a key that it pressed itself. */
  maybeOurs: boolean;
}

/** Nothing can be said in less. */
export const LONGEST_TAP_MS = 250;

/** What one key event means, given the keys that were down. */
export function classify(keys: Keys, event: SeenKey, bindings: Bindings): [Keys, Gesture?] {
  const { key, at, maybeOurs } = event;
  const { talk } = keys;
  if (!event.down) {
    const down = keys.down.filter((each) => each !== key);
    if (talk?.key !== key) return [{ down, talk }];
    if (at - talk.since >= LONGEST_TAP_MS) return [{ down }, 'release'];
    return [{ down }, maybeOurs ? 'chord' : 'tap'];
  }
  const repeating = keys.down.includes(key);
  if (repeating) return [keys];

  const down = [...keys.down, key];
  if (isHeld(bindings.stop, down)) return [{ down }, 'stop'];
  if (bindings.mute && isHeld(bindings.mute, down)) return [{ down }, 'mute'];
  if (goesBy(key, bindings.talk) && down.length === 1) {
    return [{ down, talk: { key, since: at } }, 'press'];
  }
  if (maybeOurs) return [{ down, talk }];
  if (talk) return [{ down }, 'chord'];
  return key.startsWith('Button') ? [{ down }] : [{ down }, 'typing'];
}

const isHeld = (shortcut: string[], down: string[]): boolean =>
  shortcut.every((name) => down.some((key) => goesBy(key, name))) &&
  shortcut.some((name) => goesBy(down.at(-1)!, name));
