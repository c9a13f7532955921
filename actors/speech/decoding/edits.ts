import { diffArrays } from 'diff';
import { wordsOf } from '#contract';

/** A part of a text, by its characters. */
export interface Span {
  start: number;
  end: number;
}

/** What to write in the place of a span. */
export interface Edit extends Span {
  text: string;
}

const WORD = /[\p{L}\p{N}]+(?:['’]\p{L}+)?/gu;

export const lettersOf = (text: string): string => wordsOf(text).join('');

const placesOf = (text: string): Span[] =>
  [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
  }));

/** Every run of up to `most` words, ordered by its last word and then by its length. */
export const spansOf = (text: string, most: number): Span[] =>
  placesOf(text).flatMap(({ end }, last, places) =>
    places
      .slice(Math.max(0, last + 1 - most), last + 1)
      .reverse()
      .map(({ start }) => ({ start, end })),
  );

export const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** The edits must not overlap. */
export const edited = (text: string, edits: Edit[]): string =>
  edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((all, edit) => all.slice(0, edit.start) + edit.text + all.slice(edit.end), text);

/** Each run of words that another reading has in the place of some of this one's. */
export function editsBetween(text: string, other: string): Edit[] {
  const [ours, theirs] = [text, other].map((each) =>
    placesOf(each).map((place) => ({
      ...place,
      word: lettersOf(each.slice(place.start, place.end)),
    })),
  );
  const changes = diffArrays(ours!, theirs!, { comparator: (a, b) => a.word === b.word });
  return changes.flatMap(({ removed, value: from }, at) => {
    const { added, value: to = [] } = changes[at + 1] ?? {};
    if (!removed || !added) return [];
    const written = other.slice(to[0]!.start, to.at(-1)!.end);
    return { start: from[0]!.start, end: from.at(-1)!.end, text: written };
  });
}
