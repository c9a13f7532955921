import type { Observation } from '#vocabulary';
import { numbersIn, pickOut, valuesOf } from '../capabilities/values.ts';
import type { English } from '../english.ts';
import { keysOf, negates, without } from './keys.ts';
import { type Found, type Listing, stemsOf } from './listing.ts';
import { match, wordingOf } from './template.ts';

/** These may be added to a phrase: "time for my morning routine". */
const LIGHT = stemsOf('do run start go let time for to of make routine all bit little quick again');
/** With one of these, the order of the words matters. */
const DIRECTED = /\b(to|from|into|onto|with|before|after|above|below)\b/i;
/** A value with one of these is more likely the rest of another command. */
const NO_PLAIN_VALUE = /\b(in|into|on|as|to|for|and|or|be)\b|(\S+\s+){4}/i;

/** The listings that have these words as a phrase. Those that leave least to a slot come first. */
export function byPhrase(listings: Listing[], said: string, english: English): Found[] {
  const wording = wordingOf(said);
  const found: (Found & { literals: number })[] = [];
  for (const listing of listings) {
    for (const template of listing.templates) {
      const slots = match(template, wording);
      const values = slots && valuesOf(listing.capability, slots, english);
      const [first] = template;
      // A slot at the start must not swallow a "don't".
      if (!values || (typeof first === 'object' && negates(slots[first.slot]!))) continue;
      const literals = template.filter((part) => typeof part === 'string').length;
      const isSure = isTrusted(listing, values, english);
      found.push({ listing, values, match: isSure ? 'exact' : 'doubtful', literals });
    }
  }
  return found.toSorted((a, b) => b.literals - a.literals);
}

/** A slot that Sayso made up is trusted only with values like the one that it came from. */
function isTrusted(
  { lesson }: Listing,
  { name, value }: Found['values'],
  english: English,
): boolean {
  if (!lesson || lesson.kind === 'routine') return true;
  const words = String(name ?? value ?? '');
  const isPlain = !NO_PLAIN_VALUE.test(words) && !english.soundsLikeChatter(words);
  return lesson.trust === 'sure' && isPlain && (name === undefined || /^\p{Lu}/u.test(words));
}

/** The listings with a phrase whose every word was said, in any form, and no word that is foreign to them. */
export function byVocabulary(listings: Listing[], said: string, english: English): Found[] {
  const stems = stemsOf(said);
  const covered = listings.filter((listing) =>
    listing.stems.some((phrase) => phrase.every((stem) => stems.includes(stem))),
  );
  return covered.flatMap((listing): Found[] => {
    const { capability, lesson, vocabulary } = listing;
    const picked = pickOut(capability, said, english);
    const values = valuesOf(capability, picked, english);
    const rest = without(stems, [...LIGHT, ...stemsOf(Object.values(picked).join(' '))]);
    if (!values || !rest.every((stem) => vocabulary.has(stem))) return [];
    const isScrambled =
      capability.phrases.some((phrase) => DIRECTED.test(phrase)) &&
      !listing.stems.some(
        (phrase) => stems.filter((stem) => phrase.includes(stem)).join() === phrase.join(),
      );
    const isSure = !isScrambled && (lesson?.trust ?? 'sure') === 'sure';
    return [{ listing, values, match: isSure ? 'near' : 'doubtful' }];
  });
}

export const hasOtherNumbers = (said: string, known: string, english: English): boolean => {
  const valuesIn = (text: string): string[] =>
    // "This one" counts nothing.
    numbersIn(text.replace(/\bone\b/gi, ''), english).map((words) => `${english.numberIn(words)}`);
  return without(valuesIn(said), valuesIn(known)).length > 0;
};

/** The keys of all that can be worked or named on a screen. */
export function keysOn(observation: Observation | undefined): Set<string> {
  const named = observation?.controls.filter(({ role }) => !/^(page|text|heading)$/.test(role));
  const labels = named?.flatMap(({ name, hints = [], options = [] }) => [
    name,
    ...hints,
    ...options,
  ]);
  return new Set(keysOf(labels?.join(' ') ?? ''));
}
