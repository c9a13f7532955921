import type { Control, IntentOf } from '#vocabulary';
import { enter } from '../fields/enter.ts';
import type { Entry } from '../fields/entry.ts';
import { isNumeric } from '../fields/number.ts';
import { chooseNative, pickOption } from '../fields/options.ts';
import { setSplitDate } from '../fields/split-date.ts';
import { find } from '../finding/find.ts';
import { locate, settle } from '../finding/locate.ts';
import { THRESHOLD } from '../finding/meaning.ts';
import type { Query } from '../finding/query.ts';
import { likeness } from '../language/likeness.ts';
import { amountIn, inDigits } from '../language/numbers.ts';
import { termsOf } from '../language/terms.ts';
import { absent, bestOf, FIT, type Outcome, outcome, refuse } from '../outcome.ts';
import { isField, isReachable } from '../scene/roles.ts';
import { type Situation, subjectOf } from '../situation.ts';
import { activate } from './click.ts';
import { toggles, turn } from './toggle.ts';

type Setting = IntentOf<'set'>;

export function set(intent: Setting, situation: Situation): Outcome {
  const split = setSplitDate(intent, situation);
  if (split) return split;
  const field = subjectOf(situation);
  if (field) return outcome(FIT.certain, enter({ ...intent, field, situation }));
  const { target } = intent;
  if (target === undefined) return setUnnamed(intent, situation);
  return bestOf([setField(intent, target, situation), setChoice(intent, target, situation)])!;
}

function setField(intent: Setting, words: string, situation: Situation): Outcome {
  const { scene } = situation;
  const { value, verb } = intent;
  const isList = verb === 'choose' || verb === 'remove';
  const suits = (control: Control): number => {
    if (verb === 'imply' && control.role === 'cell' && amountIn(value) === undefined) return 0;
    if (control.role === 'cell')
      return isList ||
        verb === 'add' ||
        scene.descendants(control).some((each) => isField(each) || toggles(each))
        ? 0
        : 0.95;
    if (control.role === 'button')
      return control.expanded !== undefined && verb !== 'type' && verb !== 'imply' ? 0.8 : 0;
    if (!isField(control) || (verb === 'imply' && !isPlausible(value, control))) return 0;
    // The list of an open dropdown bears the name of its field.
    if (control.role === 'listbox' && scene.controls.some(({ popup }) => popup === control.id))
      return 0;
    if (isNumeric(control))
      return /\d|max|min|half|full/i.test(value) || amountIn(value) !== undefined ? 1 : 0.9;
    return verb === 'remove' && control.role === 'textbox' ? 0 : 1;
  };
  const query: Query = {
    words,
    suits,
    noun: 'field',
    byColumn: true,
    implied: verb !== 'imply',
    threshold: verb === 'imply' ? undefined : THRESHOLD.wish,
  };
  const found = locate(situation, query, (field) => enter({ ...intent, field, situation }));
  if (verb !== 'imply') return found;
  return found.fit >= 0.75 ? { ...found, fit: found.fit * 0.75 } : absent('');
}

/** With no verb, plain words are as likely to be talk as a value. */
function isPlausible(value: string, field: Control): boolean {
  if (isNumeric(field)) return amountIn(value) !== undefined;
  return (
    field.role !== 'textbox' ||
    /^\p{Lu}\S*( \S+){0,3}$|@| at .* dot /u.test(value) ||
    /\d\W*\d|^\d/.test(inDigits(value))
  );
}

/** "Set the size to large", where Large is a radio button, or one of a row of buttons. */
function setChoice({ value, verb }: Setting, target: string, situation: Situation): Outcome {
  const { scene } = situation;
  const suits = (control: Control): number => {
    if (toggles(control)) return 1;
    return verb !== 'remove' &&
      verb !== 'imply' &&
      /^(option|tab|menuitem|button|link|clickable|treeitem)$/.test(control.role)
      ? 0.92
      : 0;
  };
  const byValue = new Set(
    find(situation, {
      words: value,
      suits,
      noun: 'option',
      say: verb === 'imply' ? 'most' : undefined,
    }).map(({ control }) => control),
  );
  const answer = /^(yes|on|true|enabled)$/i.test(value)
    ? true
    : /^(no|off|false|disabled)$/i.test(value)
      ? false
      : undefined;
  if (byValue.size === 0 && answer !== undefined) {
    const query = {
      words: target,
      suits: (control: Control) => Number(toggles(control)),
      noun: 'switch',
    };
    return locate({ ...situation, sense: undefined }, query, (control) =>
      turn(control, answer, scene),
    );
  }

  const words = `${value} ${/^(it|that|this)$/i.test(target) ? '' : target}`;
  const query = {
    words,
    noun: 'option',
    suits: (control: Control) => (byValue.has(control) ? suits(control) : 0),
  };
  const use: Parameters<typeof settle>[3] = (control, match) =>
    toggles(control)
      ? turn(control, verb !== 'remove', scene)
      : activate(control, match, { verb: 'choose', gesture: 'single' }, situation);
  const found = settle(situation, query, verb === 'type' ? [] : find(situation, query), use);
  if (found.fit > 0 || !situation.sense || verb === 'imply' || verb === 'type')
    return { ...found, sought: undefined };

  // The group may have no name, or another one. A radio button of that very name is still clear.
  const radios = find(situation, { ...query, words: value }).filter(
    ({ control, named }) => named && control.role === 'radio',
  );
  const isUnexplained =
    find(situation, {
      words: target,
      noun: 'group',
      suits: (control) => Number(control.role !== 'page'),
    }).length === 0;
  const alone = settle(situation, query, radios.length === 1 && isUnexplained ? radios : [], use);
  return { ...alone, fit: Math.min(alone.fit, FIT.meaning - 0.01), sought: undefined };
}

/** "Choose Norway": whichever list has that option. */
function setUnnamed(intent: Setting, situation: Situation): Outcome {
  const { scene } = situation;
  const { value, verb } = intent;
  const entryFor = (field: Control): Entry => ({ ...intent, field, situation });
  const lists = scene.controls.filter((control) => isField(control) && isReachable(control));
  const fitOf = (field: Control): number => {
    if (field.options)
      return verb === 'choose' || field.multiple ? chooseNative(entryFor(field)).fit : 0;
    const closed = scene.controls
      .filter(({ opener, role }) => opener === field.id && role === 'option')
      .map(({ name }) => name);
    return pickOption(entryFor(field), verb === 'remove' ? (field.chosen ?? []) : closed, refuse)
      .fit;
  };
  const matches = lists
    .map((control) => ({
      control,
      score: fitOf(control) * 0.9,
      why: `offers “${value}”`,
      named: false,
    }))
    .filter(({ score }) => score > 0);
  const query = { words: value, noun: 'option', suits: () => 0 };
  if (matches.length > 0)
    return settle(situation, query, matches, (field) => enter(entryFor(field)));

  const dropdowns = lists.filter(
    ({ role, options, multiple }) =>
      role === 'combobox' && !options && (verb === 'choose' || multiple),
  );
  // "Choose express shipping" names its field as well as its value.
  const said = termsOf(value);
  const isNamed = (list: Control): boolean => {
    const head = scene.terms(scene.labelsOf(list)[0]?.text ?? '').findLast(({ small }) => !small);
    return (
      head !== undefined &&
      said.length > 1 &&
      [said[0]!, said.at(-1)!].some((term) => likeness(term, head) > 0)
    );
  };
  const named = dropdowns.filter(isNamed);
  const field =
    dropdowns.find(({ expanded }) => expanded) ??
    (situation.sense && named.length === 1 ? named[0] : undefined) ??
    (situation.sense &&
      (dropdowns.find(({ focused }) => focused) ??
        (dropdowns.length === 1 ? dropdowns[0] : undefined)));
  if (!field || verb === 'remove') return absent(`There is no option here that fits “${value}”.`);
  return outcome(field.expanded ? FIT.fallback : FIT.meaning - 0.02, enter(entryFor(field)));
}
