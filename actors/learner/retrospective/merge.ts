import { randomBytes } from 'node:crypto';
import type { Lesson, Trust } from '#vocabulary';
import { isSamePhrase, keysOf } from '../matching/keys.ts';
import type { Draft } from './lessons-from.ts';

const RANKS: Trust[] = ['noted', 'offered', 'sure'];

export const newId = (): string => randomBytes(6).toString('hex');

/** Of the lessons about the same words in the same place, only one can stand. */
export const subjectOf = ({ kind, place, phrase, preferences }: Draft): string =>
  JSON.stringify([
    kind,
    place,
    keysOf(phrase),
    kind === 'answer' && preferences[0]?.offered.toSorted(),
  ]);

export const isAboutTheSame = (a: Draft, b: Draft): boolean =>
  a.kind === b.kind && a.place === b.place && subjectOf(a) === subjectOf(b);

/** An answer is a label, so "Report" and "Reports" are two. */
const haveOneConclusion = (a: Draft, b: Draft): boolean =>
  a.kind === 'answer'
    ? a.preferences[0]?.chosen === b.preferences[0]?.chosen
    : isSamePhrase(a.means.join(' then '), b.means.join(' then '));

/** The lesson to keep, given what is known. Nothing if that stands as it is. */
export function merge(draft: Draft, lessons: readonly Lesson[], at: number): Lesson | undefined {
  const known = lessons.find((each) => isAboutTheSame(each, draft));
  if (!known || !haveOneConclusion(known, draft)) {
    // One odd day does not overturn what has been trusted.
    const isOutranked = known?.trust === 'sure' && draft.trust !== 'sure';
    return isOutranked ? undefined : { ...draft, id: known?.id ?? newId(), at };
  }
  if (known.trust === 'declined' || known.trust === 'sure') return undefined;
  // An offer becomes sure when it is confirmed. An answer is its own confirmation.
  const raised =
    known.trust === 'noted' ? 'offered' : draft.kind === 'answer' ? 'sure' : known.trust;
  const trust = RANKS[Math.max(RANKS.indexOf(raised), RANKS.indexOf(draft.trust))]!;
  return { ...known, trust, sources: [...known.sources, ...draft.sources] };
}
