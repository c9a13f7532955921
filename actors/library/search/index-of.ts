import { crc32 } from 'node:zlib';
import type { Embed, Passage, Writing } from '#contract';
import { sentencesOf } from '../text/sentences.ts';
import { termsOf } from '../text/terms.ts';
import { pack, SKETCH_BYTES, sketchOf } from './vectors.ts';

/** Raise it when sentences, terms or vectors are made differently: indexes are then rebuilt. */
export const INDEX_VERSION = 1;

/** Few enough that a question never waits long behind them. */
const PASSAGES_AT_ONCE = 16;

/** The part of a document's index that every search reads, and so is kept in memory. */
export interface Outline {
  /** The codes of each passage's terms, one passage after another. */
  terms: Int32Array;
  /** Where each passage's terms end. */
  ends: Uint32Array;
  sketches: Uint8Array;
}

export interface Index {
  outline: Outline;
  /** For each passage, its sentences' vectors. Only a shortlisted passage's are read. */
  vectors: Int8Array[];
}

export const codeOf = (term: string): number => crc32(term) | 0;

/** `onHeadway` is given the share that is done, and may throw to give up. */
export async function indexOf(
  { title, passages }: Writing,
  embed: Embed,
  onHeadway?: (share: number) => void,
): Promise<Index> {
  const vectors: Int8Array[] = [];
  const terms: number[][] = [];
  const codesOf = ({ heading = '', text }: Passage): number[] =>
    termsOf(`${title}\n${heading === title ? '' : heading}\n${text}`).map(codeOf);

  for (let first = 0; first < passages.length; first += PASSAGES_AT_ONCE) {
    onHeadway?.(first / passages.length);
    const batch = passages.slice(first, first + PASSAGES_AT_ONCE);
    const sentences = batch.map(({ heading, text }) =>
      sentencesOf(text).map(
        ({ start, end }) => `${heading ? `${heading}: ` : ''}${text.slice(start, end)}`,
      ),
    );
    const embedded = await embed(sentences.flat());
    vectors.push(...sentences.map(({ length }) => pack(embedded.splice(0, length))));
    terms.push(...batch.map(codesOf));
  }

  const sketches = new Uint8Array(passages.length * SKETCH_BYTES);
  vectors.forEach((packed, position) => sketches.set(sketchOf(packed), position * SKETCH_BYTES));
  let end = 0;
  const ends = Uint32Array.from(terms, ({ length }) => (end += length));
  return { outline: { terms: Int32Array.from(terms.flat()), ends, sketches }, vectors };
}
