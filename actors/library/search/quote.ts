import { LONGEST_SENTENCE, sentencesOf, type Span } from '../text/sentences.ts';
import { termsOf } from '../text/terms.ts';

/** A neighbour is quoted too if it scores this share of the best sentence. */
const NEIGHBOUR = 0.3;
/** A sentence that asks or announces is followed by what matters. */
const LEADS_ON = /[?:]$/;

/** The share of its weight that a word of the title keeps: every sentence is about that. */
const SUBJECT = 0.3;
const ASKS_FIGURE =
  /\b(when|how (many|much|long|old|far|tall|often|big|large)|(what|which) (year|date|day|time|percent\w*|century|decade|number))\b/i;
const FIGURE =
  /\d|\b(one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|hundred|thousand|million|half|january|february|march|april|june|july|august|september|october|november|december|\w+day)\b/i;
const HAS_FIGURE = 0.2;

interface Fit {
  question: string;
  /** Of the question's terms. */
  weights: Map<string, number>;
  /** Of each sentence to the question. */
  likeness: number[];
  title: string;
}

/** The sentence or two of a passage that best fit a question's terms and meaning. */
export function quoteFrom(text: string, { question, weights, likeness, title }: Fit): Span {
  const spans = sentencesOf(text);
  const sentences = spans.map(({ start, end }) => text.slice(start, end));
  const held = sentences.map((sentence) => new Set(termsOf(sentence)));

  const subject = new Set(termsOf(title));
  const wantsFigure = ASKS_FIGURE.test(question);
  const scores = likeness.map(
    (like, at) => like + (wantsFigure && FIGURE.test(sentences[at]!) ? HAS_FIGURE : 0),
  );
  for (const [term, weight] of weights) {
    const holders = held.flatMap((terms, at) => (terms.has(term) ? [at] : []));
    // A word that runs through the passage tells less about where the answer is.
    for (const at of holders)
      scores[at]! += ((subject.has(term) ? SUBJECT : 1) * weight) / Math.sqrt(holders.length);
  }

  const best = scores.indexOf(Math.max(...scores));
  const scoreOf = (at: number): number => scores[at] ?? -Infinity;
  const leadsOn = LEADS_ON.test(sentences[best]!) && best + 1 < spans.length;
  const other = leadsOn || scoreOf(best + 1) >= scoreOf(best - 1) ? best + 1 : best - 1;
  if (!leadsOn && scoreOf(other) < scoreOf(best) * NEIGHBOUR) return spans[best]!;
  const [start, end] = [spans[Math.min(best, other)]!.start, spans[Math.max(best, other)]!.end];
  const belong = end - start <= LONGEST_SENTENCE && !text.slice(start, end).includes('.\n\n');
  return leadsOn || belong ? { start, end } : spans[best]!;
}
