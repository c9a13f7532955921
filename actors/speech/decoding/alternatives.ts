import { type Alternative, wordsOf } from '#contract';
import { type Clip, decode, type Reading } from './decode.ts';

/** The model's sense of language tells it little about a lone word, so more is open there. */
const MARGIN = { word: 7, phrase: 3 };
/** Each costs a decoding. */
const MOST_FORKS = 8;

interface Fork {
  at: number;
  token: number;
  cost: number;
}

/** The places where the model nearly wrote other letters. Capitals and commas do not count. */
export function forksOf({ model }: Clip, { text, steps }: Reading): Fork[] {
  const margin = wordsOf(text).length > 1 ? MARGIN.phrase : MARGIN.word;
  const letters = (token: number): string =>
    token === model.end ? '' : wordsOf(model.pieceOf(token)).join('');
  return steps.flatMap(({ taken, choices }, at) =>
    choices
      .map(({ token, cost }) => ({ at, token, cost: cost - taken.cost }))
      .filter(({ cost }) => cost < margin)
      .filter(({ token }) => letters(token) !== '' && letters(token) !== letters(taken.token)),
  );
}

/**
 * Other readings of a clip, which bring in no word that is not expected. The expected words only
 * choose where to look: each cost is the model's own.
 */
export async function alternativesOf(
  clip: Clip,
  reading: Reading,
  expected: string[],
): Promise<Alternative[]> {
  const { model } = clip;
  const heard = wordsOf(reading.text);
  const allowed = new Set([...expected, ...heard]);
  const draftOf = ({ at, token }: Fork): number[] => [...reading.tokens.slice(0, at), token];
  const promising = forksOf(clip, reading)
    .map((fork) => ({ ...fork, words: wordsOf(model.textOf(draftOf(fork))) }))
    .filter(({ words }) => expected.some((word) => word.startsWith(words.at(-1)!)))
    .sort((a, b) => a.cost - b.cost);

  const found = new Map<string, Alternative>();
  const distinct = Map.groupBy(promising, ({ words }) => words.join(' ')).values();
  for (const [fork] of distinct.take(MOST_FORKS)) {
    const { at } = fork!;
    const draft = [...draftOf(fork!), ...reading.tokens.slice(at + 1)];
    const { text, cost } = await decode(clip, draft, at + 1);
    const words = wordsOf(text);
    const key = words.join(' ');
    if (found.has(key) || key === heard.join(' ')) continue;
    if (words.every((word) => allowed.has(word)))
      found.set(key, { text, cost: cost - reading.cost });
  }
  return [...found.values()].sort((a, b) => a.cost - b.cost);
}
