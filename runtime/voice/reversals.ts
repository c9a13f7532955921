import { wordsOf } from '#contract';
import type { Listen } from './listen.ts';
import type { Course } from './rehearsal.ts';
import type { Understood, Words } from './understood.ts';

const NEGATIONS = ["don't", 'not', 'never'];
/** A negation comes among the first words of a command. */
const OPENING = 4;
const OPPOSITES = new Map([
  ['on', 'off'],
  ['off', 'on'],
]);

/** An opposite counts if it fits the sound no more than this much worse, in natural log odds. */
const NEAR = 3;
/** The same, when the words as heard make poor sense on the screen. */
const FAR = 8;

const ON_OR_OFF = 'That could be “on” or “off”, so nothing was done. Say “enable” or “disable”.';

export const negates = (text: string): boolean =>
  wordsOf(text).some((word) => wordsOf(NEGATIONS.join(' ')).includes(word));

/** Holds back words that may be the opposite of what was said. */
export async function unlessReversed(
  words: Words,
  { cost = 0, course }: { cost?: number; course?: Course },
  { listen, commandWords }: { listen: Listen; commandWords: string[] },
): Promise<Understood> {
  if (negates(words.text)) return words;
  const { restored, negated, flipped } = reversalsOf(words.text, commandWords);
  const likeliest = async (phrases: string[], margin: number) =>
    phrases.length > 0 ? (await listen({ phrases, within: cost + margin }))[0] : undefined;

  const flip = await likeliest(flipped, course === 'unsure' ? FAR : NEAR);
  if (flip && flip.cost > cost - NEAR) return { refusal: ON_OR_OFF };
  const other = flip ?? (await likeliest(restored, course === 'needless' ? FAR : NEAR));
  if (other) return { text: other.text, guessed: true };
  return (await likeliest(negated, NEAR)) ? { ...words, guessed: true } : words;
}

/** What a small loss of sound would have turned into this text, though it means the opposite. */
interface Reversals {
  /** With the "un" of "uncheck", or the "type" that makes the rest mere text. */
  restored: string[];
  negated: string[];
  /** With "off" for "on", or "on" for "off". */
  flipped: string[];
}

function reversalsOf(text: string, commandWords: string[]): Reversals {
  const parts = text.split(' ');
  const words = parts.map((part) => wordsOf(part).join(''));
  const put = (word: string, at: number, over: number): string =>
    parts
      .with(0, parts[0]!.toLowerCase())
      .toSpliced(at, over, word + (/[.,?!]$/.exec(parts[at + over - 1] ?? '')?.[0] ?? ''))
      .join(' ');

  // "Un" is also heard as a word of its own: "and check".
  const undone = words.flatMap((word, at) =>
    commandWords.includes(`un${word}`)
      ? [put(`un${word}`, at, 1), ...(at > 0 ? [put(`un${word}`, at - 1, 2)] : [])]
      : [],
  );
  return {
    restored: [...undone, ...(commandWords.includes(words[0]!) ? [] : [put('type', 0, 1)])],
    negated: words
      .slice(0, OPENING)
      .flatMap((_, at) => NEGATIONS.flatMap((word) => [put(word, at, 0), put(word, at, 1)])),
    flipped: words.flatMap((word, at) =>
      OPPOSITES.has(word) ? put(OPPOSITES.get(word)!, at, 1) : [],
    ),
  };
}
