import { LONGEST_SENTENCE, sentencesOf, type Span } from '../text/sentences.ts';
import { termsOf } from '../text/terms.ts';

/** A neighbour is quoted too if it scores this share of the best sentence. */
const NEIGHBOUR = 0.5;
/** A sentence that asks or announces is followed by what matters. */
const LEADS_ON = /[?:]$/;

/** The sentence or two of a passage that best fit a question's terms and meaning. */
export function quoteFrom(text: string, weights: Map<string, number>, likeness: number[]): Span {
  const spans = sentencesOf(text);
  const sentences = spans.map(({ start, end }) => text.slice(start, end));
  const held = sentences.map((sentence) => new Set(termsOf(sentence)));

  const scores = [...likeness];
  for (const [term, weight] of weights) {
    const holders = held.flatMap((terms, at) => (terms.has(term) ? [at] : []));
    // A word that runs through the passage tells less about where the answer is.
    for (const at of holders) scores[at]! += weight / Math.sqrt(holders.length);
  }

  const best = scores.indexOf(Math.max(...scores));
  const scoreOf = (at: number): number => scores[at] ?? -Infinity;
  const leadsOn = LEADS_ON.test(sentences[best]!) && best + 1 < spans.length;
  const other = leadsOn || scoreOf(best + 1) >= scoreOf(best - 1) ? best + 1 : best - 1;
  if (!leadsOn && scoreOf(other) < scoreOf(best) * NEIGHBOUR) return spans[best]!;
  const [start, end] = [spans[Math.min(best, other)]!.start, spans[Math.max(best, other)]!.end];
  return leadsOn || end - start <= LONGEST_SENTENCE ? { start, end } : spans[best]!;
}
