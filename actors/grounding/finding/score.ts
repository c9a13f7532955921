import type { Control } from '#vocabulary';
import type { Description } from '../language/description.ts';
import { EMPTY_NOUNS, PLACES } from '../language/kinds.ts';
import { LIKENESS } from '../language/likeness.ts';
import type { Term } from '../language/terms.ts';
import { isChoice, isPressable } from '../scene/roles.ts';
import type { Label, Scene } from '../scene/scene.ts';
import { coverSurrounding, explain, type Explanation, inSurroundings } from './explain.ts';
import { fitLabel, type LabelFit } from './label-fit.ts';
import type { Match, Query } from './query.ts';

export const TIER = { name: 1, hint: 0.9, part: 0.8, unnamed: 0.7, partOfHint: 0.65 };
/** Enough to settle a tie, and too little to change a tier. */
const NUDGE = 0.03;

interface Trial {
  control: Control;
  description: Description;
  query: Query;
  scene: Scene;
}

/**
 * Scores a control, if every word that was said is accounted for: by one of its labels, its kind
 * or what is around it. One word left over means that the user meant something else.
 */
export function score(trial: Trial): Match | undefined {
  const { control, description, query, scene } = trial;
  const column =
    query.byColumn && control.role === 'cell' ? scene.columnOf(control)?.name : undefined;
  const labels = column ? [{ text: column, isHint: false }] : scene.labelsOf(control);
  let best: Match | undefined;
  for (const label of labels) {
    const fit = fitLabel(description.terms, scene.terms(label.text));
    const match = fit && scoreByLabel(trial, label, fit);
    if (match && match.score > (best?.score ?? 0)) best = match;
  }
  return best ?? scoreUnnamed(trial);
}

function scoreByLabel(trial: Trial, label: Label, fit: LabelFit): Match | undefined {
  const { control, description, query, scene } = trial;
  const { likenesses, size, unsaid } = fit;
  const isWhole = unsaid.length === 0;
  if (query.say === 'all' && !isWhole) return undefined;
  if (query.say === 'most' && size - unsaid.length < Math.min(2, size / 2)) return undefined;
  const isDatum = control.role === 'option' || scene.rowOf(control) !== undefined;
  if (isDatum && likenesses.includes(LIKENESS.slip)) return undefined;

  const rest = description.terms.filter(({ small }, at) => !small && !likenesses[at]);
  const accounts = accountFor(rest, trial);
  if (!accounts || (!isWhole && swapsObject(trial, fit, accounts))) return undefined;
  // One word proves nothing in a remark, unless it answers a question: "I paid with cash".
  if (query.say === 'all' && size < 2 && !(isChoice(control) && accounts.covers)) return undefined;

  const tier = label.isHint
    ? isWhole
      ? TIER.hint
      : TIER.partOfHint
    : isWhole
      ? TIER.name
      : TIER.part;
  const closeness = Math.min(
    ...likenesses.filter((like, at) => like > 0 && !description.terms[at]?.small),
    1,
  );
  const leads = query.say !== undefined && (likenesses[0] ?? 0) > 0;
  const nudges =
    (isWhole ? fit.smallWords : 0) -
    Number(!fit.inOrder) +
    Number(accounts.covers) -
    Number(query.say !== undefined && !leads);
  return {
    control,
    score: tier * closeness * accounts.weight + NUDGE * nudges,
    why: [`${isWhole ? 'all' : 'part'} of “${label.text}”`, ...accounts.reasons].join(', '),
    named: isWhole && closeness >= LIKENESS.sound,
    vague: accounts.vague || (!isWhole && size - unsaid.length < 2),
  };
}

/** A control that is described only by its kind or its row: "the text field", "tick the lamp". */
function scoreUnnamed(trial: Trial): Match | undefined {
  const { control, description, query } = trial;
  const said = description.terms.filter(({ small }) => !small);
  const isPlaced = Boolean(
    description.ordinal ?? description.sides ?? description.related ?? description.step,
  );
  const mayBeKind = said.some(({ kind }) => kind) || query.implied || isPlaced;
  if (query.say || !mayBeKind) return undefined;
  const accounts = accountFor(said, trial);
  if (!accounts) return undefined;

  const has = (by: Explanation['by']): boolean => accounts.kinds.has(by);
  const isUnlabelled = trial.scene.labelsOf(control).length === 0;
  const isImplied = query.implied && (has('record') || (has('place') && isUnlabelled));
  const isOnlyPlaced = isPlaced && !has('record') && !has('place');
  if (!has('kind') && !isImplied && !isOnlyPlaced) return undefined;
  return {
    control,
    score:
      (isPlaced ? TIER.hint : TIER.unnamed) * accounts.weight + NUDGE * Number(accounts.covers),
    why: accounts.reasons.join(', '),
    named: false,
    vague: accounts.vague,
  };
}

interface Accounts {
  weight: number;
  kinds: Set<Explanation['by']>;
  reasons: string[];
  covers: boolean;
  vague: boolean;
}

function accountFor(terms: Term[], { control, description, scene }: Trial): Accounts | undefined {
  const scope = description.scope?.filter(({ small }) => !small) ?? [];
  const found: (Explanation & { term: Term })[] = [];
  for (const term of [...terms, ...scope]) {
    const explanation = explain(term, control, scene);
    if (
      !explanation ||
      (scope.includes(term) && explanation.by === 'hint' && !inSurroundings(term, control, scene))
    )
      return undefined;
    found.push({ ...explanation, term });
  }
  const kinds = new Set(found.map(({ by }) => by));
  // The page's title fits everything on it: "delete account" is not "Delete" on "Account settings".
  if (kinds.has('topic') && !kinds.has('record') && isPressable(control) && !description.ordinal)
    return undefined;

  const around = found
    .filter(({ by }) => by === 'record' || by === 'place')
    .map(({ term }) => term);
  const covers =
    around.length > 0 &&
    coverSurrounding(
      [...around, ...description.terms.filter((term) => found.some((each) => each.term === term))],
      control,
      scene,
    );
  return {
    weight:
      Math.min(1, ...found.map(({ weight }) => weight)) *
      (found.length > 1 && kinds.has('kind')
        ? Math.min(...found.filter(({ by }) => by === 'kind').map(({ weight }) => weight))
        : 1),
    kinds,
    reasons: found.map(({ term, by }) => `“${term.word}” by its ${by}`),
    covers,
    vague:
      kinds.has('record') &&
      !covers &&
      around.length < 2 &&
      !around.some(({ word }) => /\d/.test(word)),
  };
}

/** "Delete account" is not "Delete workspace", even in a section called Account. */
function swapsObject(
  { control, scene }: Trial,
  { unsaid }: LabelFit,
  { kinds }: Accounts,
): boolean {
  // Nor is "new window" the New Tab button, though that is in a window.
  if (isPressable(control) && kinds.has('setting') && unsaid.some(({ word }) => PLACES.has(word)))
    return true;
  if (!isPressable(control) || !kinds.has('place') || kinds.has('record')) return false;
  const object = scene.terms(control.name).at(-1);
  if (!object || !unsaid.includes(object) || EMPTY_NOUNS.has(object.word)) return false;
  return inSurroundings(object, control, scene)?.by !== 'place';
}
