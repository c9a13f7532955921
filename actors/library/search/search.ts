import type { Excerpt, Passage } from '#contract';
import { linesIn } from '../text/passages.ts';
import { termsOf } from '../text/terms.ts';
import type { Outline } from './index-of.ts';
import { scoreKeywords } from './keywords.ts';
import { quoteFrom } from './quote.ts';
import { similarities, SKETCH_BYTES, tableFor } from './vectors.ts';

/** A document as search sees it. */
export interface Searchable {
  title: string;
  /** Its path or address. */
  path: string;
  outline: Outline;
  passage(position: number): Passage;
  vectors(position: number): Int8Array;
}

/** How many passages keywords put forward, and how many meaning does. */
const SHORTLIST = 24;
const MOST_EXCERPTS = 3;
const MOST_TERMS = 64;
/** A passage's score is that of its keywords, plus its best sentence's similarity times this. */
const MEANING = 2;
/** It answers if it has this score, */
const ANSWERS = 1.25;
/** or if a sentence is this similar in other words. */
const PARAPHRASES = 0.55;
/** A further excerpt is given only if it is nearly as good as the first. */
const RUNNER_UP = 0.85;

/** The quotations that answer a question, best first, or none. `query` is its vector. */
export function search(question: string, query: Float32Array, documents: Searchable[]): Excerpt[] {
  const outlines = documents.map(({ outline }) => outline);
  const terms = [...new Set(termsOf(question))].slice(0, MOST_TERMS);
  const { scores, weights } = scoreKeywords(terms, outlines);
  const shortlist = new Set([
    ...best(scores),
    ...best(scoreSketches(query, outlines, scores.length)),
  ]);

  const answers = locate([...shortlist], documents)
    .map(({ number, document, position }) => {
      const likeness = similarities(query, document.vectors(position));
      const closest = Math.max(...likeness);
      return { document, position, likeness, closest, score: scores[number]! + MEANING * closest };
    })
    .filter(({ score, closest }) => score >= ANSWERS || closest >= PARAPHRASES)
    .sort((a, b) => b.score - a.score);

  const excerpts = new Map<string, Excerpt>();
  for (const { document, position, likeness, score } of answers) {
    if (excerpts.size === MOST_EXCERPTS || score < answers[0]!.score * RUNNER_UP) break;
    const passage = document.passage(position);
    const { start, end } = quoteFrom(passage.text, {
      question,
      weights,
      likeness,
      title: document.title,
    });
    const quote = passage.text.slice(start, end);
    const location = [document.path, ...placeOf(passage, start)].join(', ');
    if (excerpts.has(quote)) continue;
    excerpts.set(quote, { title: document.title, location, quote, passage: passage.text });
  }
  return [...excerpts.values()];
}

function scoreSketches(query: Float32Array, outlines: Outline[], passages: number): Float32Array {
  const table = tableFor(query);
  const scores = new Float32Array(passages);
  let passage = 0;
  for (const { sketches } of outlines) {
    for (let at = 0; at < sketches.length; passage++) {
      let sum = 0;
      for (let byte = 0; byte < SKETCH_BYTES; byte++) sum += table[(byte << 8) | sketches[at++]!]!;
      scores[passage] = sum;
    }
  }
  return scores;
}

/** The places of the highest scores. */
function best(scores: Float32Array): number[] {
  const places: number[] = [];
  let lowest = -Infinity;
  for (let place = 0; place < scores.length; place++) {
    const score = scores[place]!;
    if (score <= lowest) continue;
    places.splice(places.findLastIndex((other) => scores[other]! >= score) + 1, 0, place);
    if (places.length > SHORTLIST) lowest = scores[places.pop()!]!;
  }
  return places;
}

/** Passages are numbered through all the documents in turn. */
function locate(numbers: number[], documents: Searchable[]) {
  let [at, first] = [0, 0];
  return numbers
    .sort((a, b) => a - b)
    .map((number) => {
      while (number >= first + documents[at]!.outline.ends.length) {
        first += documents[at++]!.outline.ends.length;
      }
      return { number, document: documents[at]!, position: number - first };
    });
}

function placeOf({ text, page, line, heading }: Passage, start: number): string[] {
  if (page) return [`page ${page}`];
  if (line) return [`line ${line + linesIn(text.slice(0, start))}`];
  return heading ? [`under “${heading}”`] : [];
}
