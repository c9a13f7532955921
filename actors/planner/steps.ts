import type { Intent, Step } from '#vocabulary';
import { amend, findCorrection } from './habits/correction.ts';
import { withoutCourtesy } from './habits/courtesy.ts';
import { enumerate } from './habits/enumeration.ts';
import { withFronted } from './habits/fronting.ts';
import { isNegated, withoutException } from './habits/negation.ts';
import { MOST_REPEATS, splitCount } from './habits/repetition.ts';
import { splitSteps } from './habits/sequence.ts';
import { type Clause, commandIn, endsInText, parseClause } from './parsing/clause.ts';
import type { Labels } from './parsing/labels.ts';
import { textOf, type Token } from './parsing/tokens.ts';

export type Understanding = { steps: Step[] } | { declined: string };

export const MOST_STEPS = 60;

/** From words to steps: corrections, then the sequence, then negation, lists and counts. */
export function understand(tokens: Token[], labels: Labels): Understanding {
  const clauses = corrected(tokens, labels);
  if (typeof clauses === 'string') return { declined: clauses };
  const wanted = clauses.filter((clause) => !isNegated(clause, labels));
  if (wanted.length === 0) return { declined: 'All right. Nothing was done.' };
  // "Don't tick A and click B" may forbid both, unless a pause or a "just" ends the "don't".
  const [first] = clauses;
  if (
    first &&
    isNegated(first, labels) &&
    !/[,;.]\s|\b(but|just|instead)\b/i.test(textOf(tokens))
  ) {
    return { declined: 'All right. Nothing was done.' };
  }

  const steps = wanted
    .flatMap((clause) => enumerate(clause, labels))
    .map(withFronted)
    .flatMap(repeated);
  const unclear = steps.find(({ readings }) => readings.length === 0);
  if (unclear) return { declined: notUnderstood(unclear.said) };
  if (steps.length > MOST_STEPS) return { declined: `That is more than ${MOST_STEPS} steps.` };
  return { steps };
}

function corrected(tokens: Token[], labels: Labels): Clause[] | string {
  const correction = findCorrection(tokens, labels);
  const { steps, unclear } = splitSteps(
    withoutException(correction?.before ?? tokens, labels),
    labels,
  );
  if (unclear !== undefined) return notUnderstood(unclear);
  const mistaken = steps.at(-1);
  if (!correction || !mistaken) return steps;
  if (correction.after.length === 0) return [];

  const [fragment, ...later] = splitSteps(correction.after, labels).steps;
  const after = withoutCourtesy(correction.after, labels);
  const isWhole = fragment && (commandIn(fragment) || isNegated(fragment, labels));
  const retold = isWhole
    ? withReferent(fragment, mistaken, after)
    : amend(mistaken, fragment?.tokens ?? after, labels);
  const rest = corrected(retold, labels);
  return typeof rest === 'string'
    ? rest
    : [...steps.slice(0, -1), ...rest, ...(isWhole ? [] : later)];
}

/** In "tick Parking, no wait, untick it", "it" is what the mistaken step named. */
function withReferent(fragment: Clause, mistaken: Clause, after: Token[]): Token[] {
  const at = fragment.tokens.findIndex(({ word }) => word === 'it' || word === 'that');
  const named = commandIn(mistaken)?.spans.target;
  return at > 0 && named ? after.toSpliced(at, 1, ...mistaken.tokens.slice(...named)) : after;
}

function repeated(clause: Clause): Step[] {
  const { tokens, count } = splitCount(clause.tokens);
  if (tokens === clause.tokens || tokens.length === 0 || endsInText(clause))
    return [stepOf(clause)];
  if (count > MOST_REPEATS) return [{ said: textOf(clause.tokens), readings: [] }];
  return times(stepOf(parseClause(tokens)), count);
}

/** Keys are pressed in one go; anything else is found and checked each time. */
export function times(step: Step, count: number): Step[] {
  const [first] = step.readings;
  if (first?.kind !== 'press' || count === 1) return Array.from({ length: count }, () => step);
  const chords = Array.from({ length: count }, () => first.chords).flat();
  const pressing: Intent = { ...first, chords, certain: true };
  return [{ ...step, readings: [pressing] }];
}

const stepOf = ({ tokens, readings }: Clause): Step => ({
  said: textOf(tokens),
  readings: readings.map(({ intent }) => intent),
});

const notUnderstood = (words: string): string =>
  `“${words.slice(0, 80)}” was not understood as a command, so nothing was done.`;
