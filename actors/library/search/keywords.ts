import { codeOf, type Outline } from './index-of.ts';

/** BM25's k1 and b, at the values that Anserini uses for passages. */
const SATURATION = 0.9;
const LENGTH_MATTERS = 0.4;
/** Counted beside the real passages, so that words have sensible weights in a tiny library. */
const UNSEEN_PASSAGES = 20;

export interface KeywordScores {
  /** BM25 for each passage of each outline in turn. A passage with every term once has about 1. */
  scores: Float32Array;
  /** Each term's share of that: more for a rarer one. */
  weights: Map<string, number>;
}

/** Scans the outlines. With no inverted index to keep, a document comes and goes by itself. */
export function scoreKeywords(terms: string[], outlines: Outline[]): KeywordScores {
  const passages = outlines.reduce((sum, { ends }) => sum + ends.length, 0);
  const meanLength = outlines.reduce((sum, outline) => sum + outline.terms.length, 0) / passages;
  const lengths = new Float32Array(passages);
  const counts = countTerms(terms.map(codeOf), outlines, lengths);

  const rarities = counts.map(({ found }) =>
    Math.log(1 + (passages + UNSEEN_PASSAGES) / (found.length + 1)),
  );
  const total = rarities.reduce((sum, rarity) => sum + rarity, 0);
  const scores = new Float32Array(passages);
  for (const [term, { found, times }] of counts.entries()) {
    const weight = (rarities[term]! / total) * (SATURATION + 1);
    found.forEach((passage, at) => {
      const length = 1 - LENGTH_MATTERS + (LENGTH_MATTERS * lengths[passage]!) / meanLength;
      scores[passage]! += (weight * times[at]!) / (times[at]! + SATURATION * length);
    });
  }
  return { scores, weights: new Map(terms.map((term, at) => [term, rarities[at]! / total])) };
}

/** For each code, the passages that it is found in, and how many times. Fills in `lengths`. */
function countTerms(codes: number[], outlines: Outline[], lengths: Float32Array) {
  const counts = codes.map(() => ({ found: [] as number[], times: [] as number[] }));
  // Rules out nearly every term of a passage in one step.
  const sieve = new Uint8Array(0x4000);
  for (const code of codes) sieve[code & 0x3fff] = 1;

  let passage = 0;
  function count(code: number): void {
    const term = counts[codes.indexOf(code)];
    if (!term) return;
    if (term.found.at(-1) === passage) term.times[term.times.length - 1]!++;
    else {
      term.found.push(passage);
      term.times.push(1);
    }
  }

  for (const { terms, ends } of outlines) {
    for (let position = 0, at = 0; position < ends.length; position++, passage++) {
      const end = ends[position]!;
      lengths[passage] = end - at;
      for (; at < end; at++) if (sieve[terms[at]! & 0x3fff]) count(terms[at]!);
    }
  }
  return counts;
}
