import { type Meaning, wordsOf } from '#contract';
import type { English } from '../english.ts';
import { hasOtherNumbers } from './by-words.ts';
import { keysOf, without } from './keys.ts';
import type { Listing } from './listing.ts';

// Cosine similarities.
const LEAST = 0.62;
/** A value in the words pulls them away from a phrase that has only a slot there. */
const LEAST_WITH_VALUE = 0.5;
/** How alike the words that differ must be, when the others are the same. */
const SUBSTITUTE = 0.3;
const MOST_CANDIDATES = 4;
/** The meaning model remembers some more vectors than this, so none is worked out twice. */
const MOST_TEXTS = 8000;
/** These make another command of the same words, or put it off. */
const SWEEPING = /^(all|every\w*|both|other|tomorrow|tonight|later|soon|until)$/;

interface Judges {
  meaning: Meaning;
  english: English;
}

/** The texts that stand for some listings, and whose each is. */
export interface Index {
  texts: string[];
  owners: Listing[];
}

export function indexOf(listings: Listing[]): Index {
  const most = Math.max(1, Math.floor(MOST_TEXTS / listings.length));
  const pairs = listings.flatMap((owner) =>
    owner.texts.slice(0, most).map((text) => ({ text, owner })),
  );
  return { texts: pairs.map(({ text }) => text), owners: pairs.map(({ owner }) => owner) };
}

/** The listings that have the one text which the words most likely mean. */
export async function byMeaning(
  { texts, owners }: Index,
  said: string,
  judges: Judges,
): Promise<Listing[]> {
  const scores = await judges.meaning.compare(said.toLowerCase(), texts);
  const takesValues = (at: number): boolean =>
    Object.keys(owners[at]!.capability.parameters).length > 0;
  const ranked = [...scores.keys()]
    .filter((at) => scores[at]! >= LEAST_WITH_VALUE && (scores[at]! >= LEAST || takesValues(at)))
    .toSorted((a, b) => scores[b]! - scores[a]!);

  for (const at of ranked.slice(0, MOST_CANDIDATES)) {
    const text = texts[at]!;
    if (judges.english.contradicts(said, text)) continue;
    if (takesValues(at) || (await agrees(said, text, judges))) {
      return owners.filter((_, other) => texts[other] === text);
    }
  }
  return [];
}

/** A shared word lifts a similarity by itself, so the words that differ are judged apart. */
async function agrees(said: string, text: string, { meaning, english }: Judges): Promise<boolean> {
  const [saidKeys, textKeys] = [keysOf(said), keysOf(text)];
  const [saidOnly, textOnly] = [without(saidKeys, textKeys), without(textKeys, saidKeys)];
  // A name or a number has no paraphrase.
  const names = keysOf(said.match(/(?<=\s)\p{Lu}\p{Ll}+/gu)?.join(' ') ?? '');
  if (without(names, textKeys).length > 0 || hasOtherNumbers(said, text, english)) return false;
  if (without(wordsOf(said), wordsOf(text)).some((word) => SWEEPING.test(word))) return false;
  if (saidOnly.length === saidKeys.length || saidOnly.length === 0) return true;
  if (textOnly.length === 0) return saidOnly.length <= 2;
  const [likeness = 0] = await meaning.compare(saidOnly.join(' '), [textOnly.join(' ')]);
  return likeness >= SUBSTITUTE;
}
