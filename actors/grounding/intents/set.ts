import { wordsOf } from '#contract';
import type { Control, IntentOf } from '#vocabulary';
import { enter } from '../fields/enter.ts';
import { setInlineDate } from '../fields/inline-date.ts';
import { isNumeric } from '../fields/number.ts';
import { setSplitCode } from '../fields/split-code.ts';
import { setSplitDate } from '../fields/split-date.ts';
import { setRange } from '../fields/split-range.ts';
import { setSplitTime } from '../fields/split-time.ts';
import { find, leaders } from '../finding/find.ts';
import { locate, settle, toBeConfirmed } from '../finding/locate.ts';
import { THRESHOLD } from '../finding/meaning.ts';
import type { Query } from '../finding/query.ts';
import { actsOf } from '../language/acts.ts';
import { amountIn, inDigits } from '../language/numbers.ts';
import { isConsequential } from '../moves.ts';
import { absent, bestOf, FIT, type Outcome, outcome, refuse } from '../outcome.ts';
import { followsChips } from '../scene/chips.ts';
import { isField } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import { remember } from '../scene/tree.ts';
import { type Situation, subjectOf } from '../situation.ts';
import { dateIn } from '../values/date.ts';
import { timeIn } from '../values/time.ts';
import { copyInto, fieldCalled } from './field-text.ts';
import { setChoice } from './set-choice.ts';
import { setUnnamed } from './set-unnamed.ts';
import { toggles } from './toggle.ts';

type Setting = IntentOf<'set'>;

/** With no known verb, at least part of the field's own name must be said, and it counts for less. */
const UNSURE = { least: 0.75, worth: 0.75 };

/** In pixels. */
const WIDE = 200;

export function set(intent: Setting, situation: Situation): Outcome {
  for (const setSplit of [setSplitDate, setSplitTime, setSplitCode, setRange, setInlineDate]) {
    const split = setSplit(intent, situation);
    if (split) return split;
  }
  const field = subjectOf(situation);
  if (field) return outcome(FIT.certain, enter({ ...intent, field, situation }));
  const { target, verb } = intent;
  if (target === undefined) return setUnnamed(intent, situation);

  const counted =
    /^(it|this|that)$/i.test(target) &&
    !intent.quoted &&
    (setCounted(intent, situation) ?? setQualified(intent, situation));
  if (counted) return counted;

  const found = bestOf([
    setField(intent, target, situation),
    setChoice(intent, target, situation),
  ])!;
  // In "move it to the Opinion section", "it" is the thing that the form is about.
  if (found.fit === 0 && verb === 'set' && /^(it|this|that)$/i.test(target)) {
    return setUnnamed({ ...intent, verb: 'choose' }, situation);
  }
  if (found.fit === 0 && situation.sense) return setBehindButton(intent, situation) ?? found;
  if (verb !== 'imply' && verb !== 'guess') return found;
  const hasOtherVerb = verb === 'guess' && situation.step.readings[0]?.kind !== 'loose';
  if (found.fit < UNSURE.least || hasOtherVerb)
    return absent(`There is no field here that fits “${target}”.`);
  const decision = verb === 'guess' ? toBeConfirmed(found.decision, situation) : found.decision;
  return { ...found, decision, fit: verb === 'guess' ? FIT.fallback : found.fit * UNSURE.worth };
}

/** In "make it three nights" the value names its own field, and "it" is not the last one used. */
function setCounted(intent: Setting, situation: Situation): Outcome | undefined {
  const [, value, words] = /^(\d[\d.,]*) (\D+)$/.exec(inDigits(intent.value.slice(0, 200))) ?? [];
  if (!value || !words) return undefined;
  const query = { ...fieldCalled(words), implied: false, unplaced: true };
  const isNamed = find(situation, query).some(({ score }) => score >= UNSURE.least);
  return isNamed ? setField({ ...intent, value }, words, situation) : undefined;
}

/** So too in "make it high priority", where High is an option of the Priority list. */
function setQualified(intent: Setting, situation: Situation): Outcome | undefined {
  const { scene } = situation;
  const said = wordsOf(intent.value).join(' ');
  for (const field of scene.controls) {
    const label = field.options && wordsOf(scene.labelsOf(field)[0]?.text ?? '').join(' ');
    const value = field.options?.find((option) => `${wordsOf(option).join(' ')} ${label}` === said);
    if (label && value) return setField({ ...intent, value }, label, situation);
  }
  return undefined;
}

function setField(intent: Setting, words: string, situation: Situation): Outcome {
  const hasVerb = intent.verb !== 'imply' && intent.verb !== 'guess';
  const query: Query = {
    words,
    suits: aptness(intent, situation.scene),
    noun: 'field',
    byColumn: true,
    implied: hasVerb,
    unplaced: !hasVerb,
    threshold: hasVerb ? THRESHOLD.wish : undefined,
  };
  return locate(situation, query, (field, { why }) => {
    // "Make the first line a heading" must not overwrite the first field's whole text.
    if (
      field.multiline &&
      field.value &&
      intent.verb !== 'add' &&
      /by position|last one used/.test(why)
    )
      return refuse(`To replace all of ${situation.scene.nameOf(field)}, call it by its name.`);
    const source = intent.quoted ? undefined : fieldMeantBy(intent.value, field, situation);
    if (!source && !intent.quoted && /^(the )?same as /i.test(intent.value)) {
      return refuse(`There is no field with text that fits “${intent.value}”.`);
    }
    return source ? copyInto(field, source, situation) : enter({ ...intent, field, situation });
  });
}

/** A wide button that reads "Payment  Card" shows a choice, and may open the others. */
function setBehindButton(intent: Setting, situation: Situation): Outcome | undefined {
  const { target = '', verb } = intent;
  const { scene } = situation;
  const name = wordsOf(target.replace(/^(the|my) /i, '')).join(' ');
  const suits = (control: Control): number =>
    Number(
      /^(button|clickable)$/.test(control.role) &&
        control.box[2] > WIDE &&
        wordsOf(control.name).join(' ').startsWith(`${name} `) &&
        actsOf(wordsOf(name)[0]).length === 0 &&
        !isConsequential(control, scene),
    );
  const query = { words: target, suits, noun: 'field' };
  const matches = verb === 'set' || verb === 'choose' ? find(situation, query) : [];
  if (matches.length === 0) return undefined;
  const guesses = matches.map((match) => ({ ...match, score: FIT.fallback, guessed: true }));
  return settle(situation, query, guesses, (field) => enter({ ...intent, field, situation }));
}

/** In "put the billing name in the shipping name", the value is what another field holds. */
function fieldMeantBy(value: string, field: Control, situation: Situation): Control | undefined {
  const words = /^(?:(?:the )?same as |what(?:ever)?(?:['’]s| is) in )?((?:the|my) .{1,60})$/i.exec(
    value,
  )?.[1];
  const found = words ? leaders(find(situation, { ...fieldCalled(words), unplaced: true })) : [];
  const [source, another] = found.filter(
    ({ control, score }) => control !== field && score >= UNSURE.least,
  );
  return source?.control.value && !another ? source.control : undefined;
}

/** How well a control would take this value, given in this way. */
function aptness(intent: Setting, scene: Scene): Query['suits'] {
  const { value, verb } = intent;
  const hasNumber = /\d|max|min|half|full/i.test(inDigits(value.slice(0, 200)));
  return remember((control: Control): number => {
    if (control.role === 'button') {
      const opensList =
        control.expanded !== undefined ||
        /[▾▼⌄]|\bdate\b/i.test(
          scene
            .labelsOf(control)
            .map(({ text }) => text)
            .join(' '),
        );
      return opensList && verb !== 'type' && verb !== 'imply' ? 0.8 : 0;
    }
    if (control.role === 'cell') {
      const mayEdit = verb === 'set' || verb === 'type' || (verb === 'imply' && hasNumber);
      // What a cell holds names its row, so with no column any cell of that row could be meant.
      const isAddressed = control.editable || scene.columnOf(control) !== undefined;
      return mayEdit &&
        isAddressed &&
        !scene.descendants(control).some((each) => isField(each) || toggles(each))
        ? 0.95
        : 0;
    }
    if (!isField(control) || (verb === 'imply' && !isPlausible(intent, control, scene))) return 0;
    // The list of an open dropdown bears the name of its field.
    if (control.role === 'listbox' && scene.controls.some(({ popup }) => popup === control.id))
      return 0;
    if (isNumeric(control)) return hasNumber ? 1 : 0.9;
    return verb === 'remove' && control.role === 'textbox' && !followsChips(control, scene) ? 0 : 1;
  });
}

/** With no verb, plain words are as likely to be talk as a value. */
function isPlausible({ value, target = '' }: Setting, field: Control, scene: Scene): boolean {
  // In "zip code 02139", "code" is the rest of the name.
  const [first = ''] = wordsOf(value);
  if (wordsOf(field.name).includes(first) && !wordsOf(target).includes(first)) return false;
  if (namesAnotherField(value, field, scene)) return false;
  if (isNumeric(field))
    return amountIn(value) !== undefined || /^(the )?(max|min)(imum)?$/i.test(value);
  if (field.format === 'time') return timeIn(value) !== undefined;
  if (field.format === 'date')
    return dateIn(value, { today: '2000-01-01', dayFirst: false }) !== undefined;
  const isAwaited = field.focused || scene.ancestors(field).some(({ role }) => role === 'dialog');
  const isLabelSaid =
    field.name.includes(' ') && target.toLowerCase().endsWith(field.name.toLowerCase());
  const isWholeLabel =
    wordsOf(target.replace(/^the /i, '')).join() ===
    wordsOf(scene.labelsOf(field)[0]?.text ?? '').join();
  const isNameOrAddress = /^\p{Lu}\S*( \S+){0,3}$|@|\b(dot|slash|spelled|spelt)\b/u.test(value);
  // In "the To port to Oban", the value begins after the last "to".
  if (/^\p{Ll}+ to /u.test(value)) return false;
  if (field.role !== 'textbox') return value.split(' ').length <= 4 || /\d/.test(inDigits(value));
  return (
    isLabelSaid ||
    isNameOrAddress ||
    (isAwaited && !field.value && isWholeLabel) ||
    (/^[\d.]+$/.test(field.value ?? '') && amountIn(value) !== undefined) ||
    /\d\W*\d|^\d/.test(inDigits(value))
  );
}

/** "First name Priya last name Nair" is not one long first name. */
const namesAnotherField = (value: string, field: Control, scene: Scene): boolean =>
  scene.controls.some((other) => {
    const label = other !== field && isField(other) && scene.labelsOf(other)[0]?.text;
    return label && value.includes(` ${label.toLowerCase()} `);
  });
