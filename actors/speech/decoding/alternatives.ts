import { type Alternative, wordsOf } from '#contract';
import { type Clip, decode, type Reading } from './decode.ts';

/** The model's sense of language tells it little about a lone word, so more is open there. */
const MARGIN = { word: 7, phrase: 5 };
/** Each costs a decoding. */
const MOST_FORKS = 12;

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
  const allowed = new Set([...expected, ...wordsOf(reading.text)]);
  const found = new Map([[wordsOf(reading.text).join(' '), reading]]);
  const tried = new Set<string>();

  /** The forks after a place that head for an expected word, with all that they cost so far. */
  const branchesOf = (from: Reading, after: number) =>
    forksOf(clip, from)
      .filter(({ at }) => at > after)
      .map(({ at, token, cost }) => ({
        at,
        draft: from.tokens.toSpliced(at, 1, token),
        start: wordsOf(model.textOf([...from.tokens.slice(0, at), token])),
        cost: from.cost - reading.cost + cost,
      }))
      .filter(({ start }) => expected.some((word) => word.startsWith(start.at(-1)!)));

  let open = branchesOf(reading, -1);
  while (open.length > 0 && tried.size < MOST_FORKS) {
    const { at, draft, start } = open.reduce((best, next) => (next.cost < best.cost ? next : best));
    tried.add(start.join(' '));
    const other = await decode(clip, draft, at + 1);
    const words = wordsOf(other.text);
    if (!found.has(words.join(' ')) && words.every((word) => allowed.has(word))) {
      found.set(words.join(' '), other);
      open.push(...branchesOf(other, at));
    }
    open = open.filter((branch) => !tried.has(branch.start.join(' ')));
  }
  return [...found.values()]
    .slice(1)
    .map(({ text, cost }) => ({ text, cost: cost - reading.cost }))
    .sort((a, b) => a.cost - b.cost);
}
