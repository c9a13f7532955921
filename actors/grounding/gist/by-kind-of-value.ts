import type { Control } from '#vocabulary';
import { enter } from '../fields/enter.ts';
import { isNumeric } from '../fields/number.ts';
import { settle } from '../finding/locate.ts';
import { amountIn, inDigits } from '../language/numbers.ts';
import { absent, type Outcome } from '../outcome.ts';
import { isChoice, isField, isReachable } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { dateIn } from '../values/date.ts';
import { timeIn } from '../values/time.ts';
import { AMOUNT } from './words.ts';

/** Cosine similarities: the least for a field, and how far it must stand above the next. */
const LEAST = { similarity: 0.3, lead: 0.08 };
const LONGEST_NAME = 2;

/**
 * "We come back on July twentieth": few fields take a date, so the other words need only mean
 * one of those more than the rest.
 */
export function byKindOfValue(words: string, value: string, situation: Situation): Outcome {
  const { scene, sense, step } = situation;
  const isRestOfValue =
    /\d|\b(more|less|fewer|extra|up|down)\b/.test(inDigits(words)) ||
    dateIn(`${words} 1`, ANY_DAY) !== undefined ||
    scene.controls.some(
      (each) => isChoice(each) && words.split(' ').includes(each.name.toLowerCase()),
    );
  // With a verb of the grammar and a name, that name has been judged by its meaning already.
  const isJudged = step.readings.some(
    (intent) => intent.kind === 'set' && /^(set|type)$/.test(intent.verb) && intent.target !== 'it',
  );
  const takes =
    words.split(' ').length > LONGEST_NAME || isRestOfValue || isJudged
      ? undefined
      : takerOf(value, scene);
  const fields = takes
    ? scene.controls.filter(
        (each) =>
          isField(each) &&
          isReachable(each) &&
          !scene.ancestors(each).some(({ role }) => role === 'table') &&
          takes(each),
      )
    : [];
  if (fields.length === 0) return absent('That was not understood.');

  const similarities = sense?.(words.toLowerCase(), fields.map(scene.wordsOn)) ?? [];
  const [best = 0, next = 0] = similarities.toSorted((a, b) => b - a);
  const control = fields[similarities.indexOf(best)];
  const matches =
    control && best >= LEAST.similarity && best - next >= LEAST.lead
      ? [{ control, score: 0.9 + best / 10, why: `takes “${value}”`, named: false }]
      : [];
  return settle(situation, { words, noun: 'field', suits: () => 0 }, matches, (field) =>
    enter({ field, value, quoted: false, verb: 'set', situation }),
  );
}

const ANY_DAY = { today: '2000-01-01', dayFirst: false };

/** The test for fields that take this kind of value. None if it is only words. */
function takerOf(value: string, scene: Scene): ((field: Control) => boolean) | undefined {
  const digits = inDigits(value);
  const isCalled = (field: Control, pattern: RegExp): boolean =>
    pattern.test(`${field.format} ${scene.wordsOn(field)} ${field.value}`);
  if (!/\d/.test(digits) || /^one$/i.test(value)) return undefined;
  if (/\b([ap]\.?m|o'?clock|past|morning|evening|afternoon)\b/i.test(value) && timeIn(value))
    return (field) => isCalled(field, /\btime\b|\d:\d\d/);
  if (
    /^(the )?(\d+th of \w+|[a-z]+ (the )?\d+(th|st|nd|rd)?)( [\d ]+)?$/i.test(digits) &&
    dateIn(value, ANY_DAY)
  )
    return (field) => isCalled(field, /\bdate|\d[/.-]\d+[/.-]\d/);
  if (AMOUNT.test(digits) && amountIn(value) !== undefined)
    return (field) => isNumeric(field) || /^[$€£]?[\d.,]+$/.test(field.value ?? '');
  return undefined;
}
