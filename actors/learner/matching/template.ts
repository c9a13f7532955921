import { keysOf } from './keys.ts';

/** A phrase such as "search the shop for {thing}": its keys, and its slots. */
export type Template = (string | { slot: string; afterFiller: boolean })[];

/** A word that was said, and where. A filler has no key. */
interface Word {
  key?: string;
  from: number;
  to: number;
}

export interface Wording {
  text: string;
  words: Word[];
}

export const SLOT = /\{(\w+)\}/g;
/** The work of matching grows as a power of this. */
export const MOST_SLOTS = 4;
/** A slot with more words after it holds at most this many. */
const LONGEST_INNER_VALUE = 12;

export const slotsIn = (text: string): string[] =>
  [...text.matchAll(SLOT)].map(([, name]) => name!);

export const filled = (text: string, valueOf: (name: string) => string | undefined): string =>
  text.replace(SLOT, (slot, name) => valueOf(name) ?? slot);

export function wordingOf(text: string): Wording {
  const words = [...text.matchAll(/[\p{L}\p{M}'’]+|\p{N}+|%/gu)].map(({ 0: word, index }) => ({
    key: word === '%' ? 'percent' : keysOf(word)[0],
    from: index,
    to: index + word.length,
  }));
  return { text, words };
}

export function templateOf(phrase: string): Template {
  const pieces = phrase.split(SLOT);
  return pieces.flatMap((piece, index): Template => {
    if (index % 2 === 0) return wordingOf(piece).words.flatMap(({ key }) => key ?? []);
    const before = wordingOf(pieces[index - 1]!).words.at(-1);
    return [{ slot: piece, afterFiller: before !== undefined && !before.key }];
  });
}

/** What each slot holds, exactly as it was said, if the words are this phrase. */
export function match(
  template: Template,
  { text, words }: Wording,
): Record<string, string> | undefined {
  function pastFillers(start: number): number {
    let at = start;
    while (at < words.length && !words[at]!.key) at++;
    return at;
  }

  const isLetterA = (word?: Word): boolean => text.slice(word?.from, word?.to ?? 0) === 'A';

  function rest(index: number, start: number): Record<string, string> | undefined {
    const part = template[index];
    const next = pastFillers(start);
    if (part === undefined) return next === words.length ? {} : undefined;
    if (typeof part === 'string') {
      return words[next]?.key === part ? rest(index + 1, next + 1) : undefined;
    }
    // In "play the cure", "the" is part of the value unless the phrase has one of its own there.
    const first = part.afterFiller && next > start ? start + 1 : start;
    const isLast = index === template.length - 1;
    const longest = isLast ? words.length : Math.min(words.length, first + LONGEST_INNER_VALUE);
    // A value needs a word that counts, or else is the letter: "grade A".
    const core = isLetterA(words[first]) && isLast ? first : next;
    for (let end = isLast ? longest : core + 1; end > core && end <= longest; end++) {
      const others = rest(index + 1, end);
      if (!others) continue;
      const value = text.slice(words[first - 1]?.to ?? 0, words[end]?.from);
      return { ...others, [part.slot]: tidy(value) };
    }
    return undefined;
  }

  return rest(0, 0);
}

/** Without the pause that sets a value off, or the quotes around it. */
const tidy = (value: string): string =>
  value.replace(/^[,:;.]*\s+|[\s,]+$/g, '').replace(/^["“]([^"”]*)["”]$/, '$1');
