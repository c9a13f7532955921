import { wordsOf } from '#contract';

const WORD = /\p{L}[\p{L}\p{M}]*(?:['’][\p{L}\p{M}]+)*|\p{N}+/gu;
const ATTEMPTS = 100;
const SHORTEST_ROOT = 3;

/** A random whole number below the bound. */
export type Draw = (bound: number) => number;

/** "Zoë", "ZOE" and "zoe" are one word, as they are to grounding. */
const keyOf = (word: string): string => wordsOf(word).join('') || word;

export const keysIn = (text: string): string[] => text.match(WORD)?.map(keyOf) ?? [];

/** Words with the same beginning, such as "vil" typed to find "Vilnius". The shortest is first. */
export function familiesOf(keys: string[]): string[][] {
  const families: string[][] = [];
  for (const key of [...new Set(keys)].sort()) {
    const family = families.at(-1);
    const root = family?.[0] ?? '';
    if (root.length >= SHORTEST_ROOT && key.startsWith(root)) family?.push(key);
    else families.push([key]);
  }
  return families;
}

/**
 * A made-up word for each, as long as it is. They are random, so none can be worked back. Within a
 * family, a word that begins with another still does.
 */
export function inventPseudonyms(
  keys: string[],
  taken: Set<string>,
  draw: Draw,
): Map<string, string> {
  const own = new Set(keys);
  const used = own.union(taken);
  const pseudonyms = new Map<string, string>();
  for (const family of familiesOf(keys)) {
    for (const [index, key] of family.entries()) {
      const stem = family.slice(0, index).findLast((shorter) => key.startsWith(shorter));
      const beginning = pseudonyms.get(stem ?? '') ?? '';
      let pseudonym = key;
      // A sign such as "㉛" is shorter than its key, and shows only the first character.
      const clashes = (): boolean => used.has(pseudonym) || (!stem && own.has(pseudonym[0]!));
      // There are few short words, so two of them may have to share.
      for (let tries = 0; pseudonym === key || (clashes() && tries < ATTEMPTS); tries++) {
        pseudonym = beginning + invent(key, draw).slice(beginning.length);
      }
      used.add(pseudonym);
      pseudonyms.set(key, pseudonym);
    }
  }
  return pseudonyms;
}

function invent(key: string, draw: Draw): string {
  const alphabets = /^\p{N}/u.test(key) ? ['123456789'] : ['bdfgklmnprtvz', 'aeiou'];
  return Array.from({ length: key.length }, (_, index) => {
    const alphabet = alphabets[index % alphabets.length]!;
    return alphabet[draw(alphabet.length)];
  }).join('');
}

/** Keeps each word's capitals and length, so that text ranges still mean the same. */
export function replaceWords(text: string, pseudonyms: Map<string, string>): string {
  return text.replace(WORD, (word) => {
    const pseudonym = pseudonyms.get(keyOf(word));
    if (!pseudonym) return word;
    let position = 0;
    // By UTF-16 unit, as ranges count.
    return word.replace(/[^'’]/g, (letter) => {
      const replacement = pseudonym[position++ % pseudonym.length]!;
      return letter === letter.toLowerCase() ? replacement : replacement.toUpperCase();
    });
  });
}
