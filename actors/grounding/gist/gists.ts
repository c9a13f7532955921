import type { Intent } from '#vocabulary';
import { inDigits } from '../language/numbers.ts';
import {
  AMOUNT,
  contentOf,
  isOrder,
  LINKS,
  textOf,
  unwanted,
  withoutVerb,
  type Word,
  wordsIn,
} from './words.ts';

/** What a sentence may come to, once the words that only hold it together are left out. */
export interface Gist {
  /** The words that must be on screen. */
  name: string;
  value?: string;
  /** The name comes first, and all that follows it is the value. */
  labelled?: boolean;
  /** What is named is not wanted. */
  off?: boolean;
  /** A verb was left out, or the sentence may be a mere statement. */
  doubtful: boolean;
  /** The verb that was left out. */
  verb?: string;
}

const LONGEST_NAME = 6;

/** Every way to divide a sentence into a name and a value, in any order. The screen chooses. */
export function gistsOf(sentence: string, readings: Intent[]): Gist[] {
  const words = wordsIn(sentence);
  const refused = unwanted(words);
  if (refused) return [{ name: textOf(contentOf(refused)), off: true, doubtful: true }];
  const hasVerb = readings.some(
    (intent) =>
      /^(click|toggle|expand|focus|hover|clear|adjust)$/.test(intent.kind) ||
      (intent.kind === 'set' && intent.verb === 'type'),
  );
  const shorter = hasVerb ? undefined : withoutVerb(words);
  const verb = words.find((word) => !shorter?.includes(word))?.plain;
  const guesses = divisionsOf(shorter ?? [], true).map((gist) => ({ ...gist, verb }));
  return [...divisionsOf(words, false), ...guesses];
}

function divisionsOf(words: Word[], doubtful: boolean): Gist[] {
  const content = contentOf(words);
  if (content.length === 0) return [];
  const whole = { name: textOf(content), doubtful: doubtful || !isOrder(words) };
  const divided = valuesIn(words).flatMap(([from, to]): Gist[] => {
    const name = contentOf(words.toSpliced(from, to - from));
    const value = textOf(words.slice(from, to));
    // "By two" is a change and "under ten" a limit. Neither says what the number is to be.
    if (/^(by|under)$/.test(words[from - 1]?.plain ?? '') && AMOUNT.test(inDigits(value)))
      return [];
    if (name.length === 0) return [{ ...whole, name: '', value }];
    const before = words.slice(0, from).filter(({ plain }) => !/^(the|my|our)$/.test(plain));
    const isLinked = LINKS.has(before.at(-1)?.plain ?? '');
    const labelled =
      !doubtful && to === words.length && (isLinked || before.length === name.length);
    // "555 in the phone" has run on into the name, and "balloons to twenty" begins in it.
    const straddles = words
      .slice(from + 1, to)
      .some(
        ({ plain }) =>
          LINKS.has(plain) ||
          /^(for|into|under|the)$/.test(plain) ||
          (plain === 'in' && to < words.length),
      );
    if (name.length > LONGEST_NAME || (straddles && !(labelled && isLinked))) return [];
    return [{ name: textOf(name), value, labelled, doubtful }];
  });
  return [whole, ...divided];
}

/** The stretches that could be a value, longest first. */
function valuesIn(words: Word[]): [number, number][] {
  const begins = ({ frames, plain }: Word, at: number): boolean =>
    !frames || (LINKS.has(words[at - 1]?.plain ?? '') && /^(the|an?)$/.test(plain));
  return words
    .flatMap((first, from) =>
      words.flatMap((last, at): [number, number][] =>
        at >= from && begins(first, from) && !last.frames ? [[from, at + 1]] : [],
      ),
    )
    .toSorted((a, b) => b[1] - b[0] - (a[1] - a[0]));
}
