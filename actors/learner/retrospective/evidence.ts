import type { Meaning } from '#contract';
import type { Intent, Trust } from '#vocabulary';
import type { English } from '../english.ts';
import { hasOtherNumbers } from '../matching/by-words.ts';
import { isSamePhrase, keysOf, negates, without } from '../matching/keys.ts';
import { soundAlike } from './sound.ts';

/** Words that share nothing are taken for a rephrasing at once only above this cosine similarity. */
const SAME_MEANING = 0.5;
const SMALL = keysOf('to in into on off of for as with under');
const LITERAL = /\w[.@/_]\w|["“]/;

/** Some words, and how the grammar read them. */
export interface Attempt {
  said: string;
  intent?: Intent;
  /** It entered a value that was in the miss. */
  sharesValue?: boolean;
}

/**
 * How far a command that worked shows what the miss before it meant. The user may as well have
 * given up and gone on to something else, so without a tie between the two it is only offered.
 */
export async function evidenceFor(
  miss: Attempt,
  fix: Attempt,
  parts: { english: English; meaning: Meaning },
): Promise<Trust | undefined> {
  const { english } = parts;
  const renumbers =
    hasOtherNumbers(miss.said, fix.said, english) && hasOtherNumbers(fix.said, miss.said, english);
  if (negates(miss.said) || renumbers || isSamePhrase(miss.said, fix.said)) return undefined;
  const isTied = await areTied(miss, fix, parts);
  // To drop a file's name or a quotation, and every other word too, is to go on to something else.
  if (!isTied && LITERAL.test(miss.said) && !shareAWord(miss, fix)) return undefined;
  if (english.soundsLikeChatter(miss.said)) return isTied ? 'offered' : 'noted';
  return isTied && !english.contradicts(miss.said, fix.said) ? 'sure' : 'offered';
}

async function areTied(
  miss: Attempt,
  fix: Attempt,
  { meaning }: { meaning: Meaning },
): Promise<boolean> {
  const [missKeys, fixKeys] = [miss, fix].map(({ said }) => without(keysOf(said), SMALL)) as [
    string[],
    string[],
  ];
  const object = hasVerb(fix) ? fixKeys.slice(1) : fixKeys;
  const [missOnly, objectOnly] = [without(missKeys, fixKeys), without(object, missKeys)];
  // If the miss named a field, the value may have been meant for that one alone.
  if (fix.sharesValue && miss.intent?.kind !== fix.intent?.kind) return true;
  // Only the verb was wrong, or something was left out.
  if (object.length > 0 && (objectOnly.length === 0 || missOnly.length === 0)) return true;
  // "Marian" may be somebody who is not there, and no slip for "Maria".
  const hasName =
    without(keysOf(miss.said.match(/(?<=\s)\p{Lu}\p{L}+/gu)?.join(' ') ?? ''), fixKeys).length > 0;
  if (hasName) return false;
  if (soundAlike(missOnly.join(' '), without(fixKeys, missKeys).join(' '))) return true;
  // After "tick Monday" finds nothing, "tick Tuesday" is a second choice, however alike they are.
  if (hasVerb(miss) || missKeys[0] === fixKeys[0] || objectOnly.length < object.length)
    return false;
  const [similarity = 0] = await meaning.compare(miss.said.toLowerCase(), [object.join(' ')]);
  return similarity >= SAME_MEANING;
}

const shareAWord = (miss: Attempt, fix: Attempt): boolean =>
  without(keysOf(miss.said), SMALL).some((key) => keysOf(fix.said).includes(key));

const hasVerb = ({ intent }: Attempt): boolean =>
  intent !== undefined &&
  intent.kind !== 'loose' &&
  !(intent.kind === 'set' && /imply|guess/.test(intent.verb));
