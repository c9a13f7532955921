import { doubleMetaphone } from 'double-metaphone';
import { stemmer } from 'stemmer';

/** Which elements have which keys. A key is a word, or starts with "#" and is looked up exactly. */
export interface Lexicon {
  set(element: Element, keys: string[]): void;
  delete(element: Element): void;
  clear(): void;
  having(key: string): ReadonlySet<Element>;
  /** The page's words that a spoken one may stand for, each with a likeness of up to 1. */
  kinOf(word: string): Map<string, number>;
  entries: ReadonlyMap<Element, string[]>;
}

const LIKENESS = { stem: 0.9, compound: 0.8, sound: 0.6 };

export function createLexicon(): Lexicon {
  const entries = new Map<Element, string[]>();
  const holders = new Map<string, Set<Element>>();
  const families = new Map<string, Set<string>>();

  function remove(element: Element): void {
    for (const key of entries.get(element) ?? []) {
      if (!leave(holders, key, element)) continue;
      for (const [family] of familiesOf(key)) leave(families, family, key);
    }
    entries.delete(element);
  }

  return {
    entries,
    set(element, keys) {
      remove(element);
      entries.set(element, keys);
      for (const key of keys) {
        if (!holders.has(key)) for (const [family] of familiesOf(key)) join(families, family, key);
        join(holders, key, element);
      }
    },
    delete: remove,
    clear: () => [entries, holders, families].forEach((map) => map.clear()),
    having: (key) => holders.get(key) ?? new Set(),
    kinOf(word) {
      const kin = new Map<string, number>();
      for (const [family, likeness] of familiesOf(word)) {
        for (const relative of families.get(family) ?? []) kin.set(relative, likeness);
      }
      for (let cut = 2; cut <= word.length - 2 && !/\d/.test(word); cut++) {
        const parts = [word.slice(0, cut), word.slice(cut)];
        if (!parts.every((part) => holders.has(part))) continue;
        for (const part of parts) kin.set(part, LIKENESS.compound);
      }
      return holders.has(word) ? kin.set(word, 1) : kin;
    },
  };
}

/** The weakest tie comes first. */
const familiesOf = (key: string): [string, number][] =>
  /^[a-z]{3,}$/.test(key)
    ? [
        [doubleMetaphone(key)[0], LIKENESS.sound],
        [stemmer(key), LIKENESS.stem],
      ]
    : [];

function join<Member>(sets: Map<string, Set<Member>>, key: string, member: Member): void {
  if (!sets.get(key)?.add(member)) sets.set(key, new Set([member]));
}

/** True if that was the last member. */
function leave<Member>(sets: Map<string, Set<Member>>, key: string, member: Member): boolean {
  const set = sets.get(key);
  return set?.delete(member) === true && set.size === 0 && sets.delete(key);
}
