import { wordsOf } from '#contract';
import type { Control } from '#vocabulary';
import { OPPOSITES } from '../language/lexicon.ts';
import { likeness } from '../language/likeness.ts';
import { type Term, termsOf } from '../language/terms.ts';
import { FIT } from '../outcome.ts';
import { isOperable, isShown } from '../scene/roles.ts';
import type { Sense, Situation } from '../situation.ts';
import { inSurroundings } from './explain.ts';
import type { Match, Query } from './query.ts';

/** Cosine similarities, set with `npm run bench meaning`. */
export const THRESHOLD = {
  /** A wish in the user's own words: "I'd like a printed copy". */
  wish: 0.52,
  /** "Click" announces a label, so other words are more likely a control that is not there. */
  label: 0.7,
};
const LEAD = 0.07;
/** How alike the words that differ must be, when the others are the same. */
const SUBSTITUTE = 0.45;
const MOST_LABELS = 300;

/** The controls with the one label that the words clearly mean. */
export function findByMeaning(situation: Situation, query: Query): Match[] {
  const { scene, sense } = situation;
  if (!sense || !query.threshold) return [];
  const labelled = scene.controls
    .filter(
      (control) => isOperable(control) && control.role !== 'option' && query.suits(control) > 0,
    )
    .filter((control) => isShown(control) || control.opener)
    .flatMap((control) =>
      scene
        .labelsOf(control)
        .slice(0, 1)
        .map(({ text }) => ({ control, text: text.toLowerCase() })),
    );
  const byLabel = [...Map.groupBy(labelled, ({ text }) => text)].slice(0, MOST_LABELS);
  const said = termsOf(query.words).filter(({ small, kind }) => !small && !kind);
  if (byLabel.length === 0 || said.length === 0) return [];

  const scores =
    sense(
      query.words.toLowerCase(),
      byLabel.map(([text]) => text),
    ) ?? [];
  const [best, runnerUp] = byLabel
    .map(([text, holders], at) => ({ text, holders, similarity: scores[at] ?? 0 }))
    .toSorted((a, b) => b.similarity - a.similarity);
  if (!best || best.similarity < query.threshold) return [];
  if (best.similarity - (runnerUp?.similarity ?? 0) < LEAD) return [];
  if (isNearMiss(said, scene.terms(best.text), sense) || areOpposed(query.words, best.text))
    return [];

  return best.holders
    .filter(({ control }) => keepsNames(query.words, control, situation))
    .map(({ control }) => ({
      control,
      score: FIT.meaning + best.similarity / 100,
      why: `means “${best.text}” (${best.similarity.toFixed(2)})`,
      named: false,
    }));
}

/** "Delete account" is close to "Delete workspace" only because of the word that they share. */
function isNearMiss(said: Term[], label: Term[], sense: Sense): boolean {
  const without = (terms: Term[], others: Term[]): string[] =>
    terms
      .filter((term) => !term.small && !others.some((other) => likeness(term, other)))
      .map(({ word }) => word);
  const [saidOnly, labelOnly] = [without(said, label), without(label, said)];
  if (saidOnly.length === said.length || saidOnly.length === 0 || labelOnly.length === 0)
    return false;
  return (sense(saidOnly.join(' '), [labelOnly.join(' ')])?.[0] ?? 0) < SUBSTITUTE;
}

function areOpposed(said: string, label: string): boolean {
  const [saidWords, labelWords] = [wordsOf(said), wordsOf(label)];
  const only = (words: string[], others: string[]): string[] =>
    words.filter((word) => !others.includes(word));
  return only(saidWords, labelWords).some((word) =>
    only(labelWords, saidWords).some(
      (other) =>
        `un${word}` === other ||
        word === `un${other}` ||
        OPPOSITES.some((group) => group.includes(word) && group.includes(other)),
    ),
  );
}

/** A name or number has no paraphrase, and a record is only ever picked by its own words. */
function keepsNames(words: string, control: Control, { scene, spoken }: Situation): boolean {
  const names = words.match(spoken ? /\d+|(?<=\s)\p{Lu}\p{L}+/gu : /\d+|\p{Lu}\p{L}+/gu) ?? [];
  const own = scene.labelsOf(control).flatMap(({ text }) => scene.terms(text));
  const isKept = (term: Term): boolean =>
    term.small ||
    own.some((word) => likeness(term, word)) ||
    inSurroundings(term, control, scene) !== undefined;
  const said = termsOf(words);
  const isRepeated =
    scene.rowOf(control) &&
    scene.controls.some(
      (other) => other !== control && other.name === control.name && other.role === control.role,
    );
  if (isRepeated) return said.length > 1 && said.slice(1).every(isKept);
  return termsOf(names.join(' ')).every(
    (term) => isKept(term) || (term.word === said[0]?.word && said.length > 1),
  );
}
