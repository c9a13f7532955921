import type { Control } from '#vocabulary';
import { type Description, isRecord } from '../language/description.ts';
import { EMPTY_NOUNS, PLACES } from '../language/kinds.ts';
import { LIKENESS } from '../language/likeness.ts';
import { inDigits } from '../language/numbers.ts';
import type { Term } from '../language/terms.ts';
import { isChoice, isPressable } from '../scene/roles.ts';
import type { Label, Scene } from '../scene/scene.ts';
import { accountFor, type Accounts } from './accounts.ts';
import { inSurroundings } from './explain.ts';
import { fitLabel, type LabelFit } from './label-fit.ts';
import type { Match, Query } from './query.ts';

const TIER = {
  name: { whole: 1, part: 0.8 },
  hint: { whole: 0.9, part: 0.65 },
  unnamed: { placed: 0.9, unplaced: 0.7 },
};
/** Enough to settle a tie, and too little to change a tier. */
const NUDGE = 0.03;
/** A label longer than this is a sentence, in which a word may turn up by chance. */
const SENTENCE = 9;
/** In a label longer than this, it matters that the words which were said stand together. */
const PHRASE = 5;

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

const accounting = (terms: Term[], { control, description, scene }: Trial): Accounts | undefined =>
  accountFor(terms, description.scope?.filter(({ small }) => !small) ?? [], control, scene);

function scoreByLabel(trial: Trial, label: Label, fit: LabelFit): Match | undefined {
  const {
    description: { terms },
    control,
    query,
  } = trial;
  const { likenesses, size, unsaid } = fit;
  const isWhole = unsaid.length === 0;
  const accounts = accounting(
    terms.filter(({ small }, at) => !small && !likenesses[at]),
    trial,
  );
  if (!accounts || !isEnoughSaid(trial, fit, accounts) || isMisleading(trial, fit, accounts))
    return undefined;

  const tier = TIER[label.isHint ? 'hint' : 'name'][isWhole ? 'whole' : 'part'];
  const closeness = Math.min(1, ...likenesses.filter((like, at) => like > 0 && !terms[at]?.small));
  const nudges = [
    isWhole ? fit.smallWords : -Number(size > SENTENCE),
    -Number(!fit.inOrder),
    Number(size > PHRASE && !isWhole && fit.isPhrase),
    Number(accounts.covers) + Number(accounts.byColumn),
    // With no known verb, the first word is likely to be the button's.
    -Number(query.say !== undefined && !likenesses[0]),
  ];
  return {
    control,
    score: tier * closeness * accounts.weight + NUDGE * nudges.reduce((sum, each) => sum + each),
    why: [`${isWhole ? 'all' : 'part'} of “${label.text}”`, ...accounts.reasons].join(', '),
    named:
      isWhole &&
      closeness >= LIKENESS.sound &&
      (!accounts.by.has('topic') || accounts.by.has('record')),
    vague: accounts.vague || (!isWhole && size - unsaid.length < 2 && !accounts.by.has('record')),
    guessed: accounts.doubtful,
  };
}

function isEnoughSaid(
  { control, query, description }: Trial,
  { size, unsaid, likenesses }: LabelFit,
  accounts: Accounts,
): boolean {
  if (!query.say) return true;
  // "I'll take two" is not the button that goes to slide 2.
  if (
    unsaid.length > 0 &&
    description.terms.every(({ small, word }) => small || /^\d+$/.test(inDigits(word)))
  )
    return false;
  // In "email Yuki", the first word is a verb, and no sort of record.
  if (!likenesses[0] && accounts.by.has('setting') && !isPressable(control)) return false;
  // In "switch to the list", the first word is a verb, and no kind of control.
  if (!likenesses[0] && description.terms[0]?.kind && !accounts.by.has('record')) return false;
  if (query.say === 'most') return size - unsaid.length >= Math.min(2, size / 2);
  if (unsaid.length > 0) return false;
  if (!query.remark) return size >= 2 || accounts.covers || isChoice(control);
  // "I saved the draft" is a report. One word proves nothing, unless it answers: "I paid with cash".
  const isReport = description.terms.some(
    ({ word }, at) => word.endsWith('ed') && likenesses[at] === LIKENESS.form,
  );
  return !isReport && (size >= 2 || (isChoice(control) && accounts.covers));
}

function isMisleading(
  { control, description, query, scene }: Trial,
  { unsaid, likenesses }: LabelFit,
  { by }: Accounts,
): boolean {
  // "The menu for Ada" is a menu, and not something that is in one.
  const [head, link] = description.terms;
  if (
    head?.kind &&
    link?.small &&
    !likenesses[0] &&
    by.has('setting') &&
    !by.has('kind') &&
    !isRecord(head)
  )
    return true;
  const isDatum = control.role === 'option' || scene.rowOf(control) !== undefined;
  if (isDatum && likenesses.includes(LIKENESS.slip)) return true;
  // "Send an invoice to Ada" is not the Send receipt in her row.
  const lacksObject = unsaid.some(({ word }) => !EMPTY_NOUNS.has(word) && !isRecord({ word }));
  const isOtherObject =
    link !== undefined &&
    likenesses[0] &&
    !likenesses[1] &&
    isRecord(link) &&
    !inSurroundings(link, control, scene);
  if (isPressable(control) && query.say && lacksObject && isOtherObject && unsaid.length === 1)
    return true;
  if (!isPressable(control) || by.has('record') || description.ordinal) return false;

  // The page's title fits everything on it, so it can only be the object of a whole label.
  if (by.has('topic') && (unsaid.length > 0 || !likenesses[0] || isDatum)) return true;
  // "New window" is not the New Tab button, though that is in a window.
  const namesPlace = description.terms.some(
    ({ word }, at) =>
      PLACES.has(word) && !likenesses[at] && !(word === 'tab' && control.role === 'tab'),
  );
  if (namesPlace && unsaid.some(({ word }) => PLACES.has(word))) return true;
  // "List view" and "icon view" are items of the View menu, not its title.
  const isMenuTitle = control.role === 'menuitem' && control.expanded !== undefined;
  if (isMenuTitle && (by.has('setting') || description.terms[0]?.word === 'icon')) return true;
  // "Select notes" is not Select All: a sort of record is no stand-in for the rest of a command.
  const namesRecord = description.terms.some(
    (term, at) => !likenesses[at] && isRecord(term) && !term.kind && term.word !== 'item',
  );
  const isPart = unsaid.some(({ word }) => !EMPTY_NOUNS.has(word));
  if (by.has('setting') && control.role === 'menuitem' && namesRecord && isPart) return true;
  // "Delete account" is not "Delete workspace", even in a section called Account.
  const object = scene.terms(control.name).at(-1);
  if (!by.has('place') || !object || !unsaid.includes(object) || EMPTY_NOUNS.has(object.word))
    return false;
  // The question of a dialog says what "all" is.
  if (object.word === 'all' && scene.ancestors(control).some(({ role }) => role === 'dialog'))
    return false;
  return inSurroundings(object, control, scene)?.by !== 'place';
}

/** A control that is described only by its kind or its row: "the text field", "tick the lamp". */
function scoreUnnamed(trial: Trial): Match | undefined {
  const { control, description, query, scene } = trial;
  const { terms, ordinal, sides, related, step } = description;
  const said = terms.filter(({ small }) => !small);
  const isPlaced = Boolean(ordinal ?? sides ?? related ?? step);
  const mayBeMeant = said.some(({ kind }) => kind) || query.implied || isPlaced;
  const accounts = !query.say && mayBeMeant ? accounting(said, trial) : undefined;
  if (!accounts) return undefined;

  const { by } = accounts;
  // In "the Orders tab", "orders" is a name, and not the sort of row that a button is in.
  const isMisread =
    by.has('setting') &&
    !by.has('record') &&
    !isPlaced &&
    said.some((term, at) => isRecord(term) && said[at + 1]?.kind);
  if (isMisread) return undefined;
  const isUnlabelled = scene.labelsOf(control).length === 0;
  // Outside a row, the words beside a field that has its own name belong to its neighbour.
  const isOfRecord = by.has('record') && (isUnlabelled || scene.rowOf(control) !== undefined);
  const isImplied = query.implied && (isOfRecord || (by.has('place') && isUnlabelled));
  const isOnlyPlaced = isPlaced && !by.has('record') && !by.has('place');
  if (!by.has('kind') && !isImplied && !isOnlyPlaced) return undefined;
  // "Open the second result" is the row, or its title, and not a button that every row has.
  const isWholeRow = description.ofRows && !by.has('kind') && !query.implied;
  if (
    isWholeRow &&
    scene.rowOf(control) &&
    control.role !== 'row' &&
    control !== scene.titleOf(scene.rowOf(control)!)
  )
    return undefined;
  if (by.has('topic') && !by.has('record') && !ordinal && isPressable(control)) return undefined;
  return {
    control,
    score:
      TIER.unnamed[isPlaced ? 'placed' : 'unplaced'] * accounts.weight +
      NUDGE * Number(accounts.covers),
    why: accounts.reasons.join(', '),
    named: false,
    vague: accounts.vague,
    guessed: accounts.doubtful,
  };
}
