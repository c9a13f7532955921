import { wordsOf } from '#contract';
import type { Control, IntentOf } from '#vocabulary';
import { enter } from '../fields/enter.ts';
import { setInlineDate } from '../fields/inline-date.ts';
import { setSplitCode } from '../fields/split-code.ts';
import { setSplitDate } from '../fields/split-date.ts';
import { setRange } from '../fields/split-range.ts';
import { setSplitTime } from '../fields/split-time.ts';
import { find, leaders } from '../finding/find.ts';
import { locate, toBeConfirmed } from '../finding/locate.ts';
import { THRESHOLD } from '../finding/meaning.ts';
import type { Query } from '../finding/query.ts';
import { inDigits } from '../language/numbers.ts';
import { absent, bestOf, FIT, type Outcome, outcome, refuse } from '../outcome.ts';
import { type Situation, subjectOf } from '../situation.ts';
import { aptness } from './aptness.ts';
import { copyInto, fieldCalled } from './field-text.ts';
import { setChoice } from './set-choice.ts';
import { setUndeclared } from './set-undeclared.ts';
import { setUnnamed } from './set-unnamed.ts';

type Setting = IntentOf<'set'>;

/** With no known verb, at least part of the field's own name must be said, and it counts for less. */
const UNSURE = { least: 0.75, worth: 0.75 };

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
  if (found.fit < FIT.fallback && situation.sense) {
    const undeclared = setUndeclared(intent, situation);
    if (undeclared || found.fit === 0) return bestOf([found, undeclared ?? found])!;
  }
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
    threshold: hasVerb ? THRESHOLD.field : undefined,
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
