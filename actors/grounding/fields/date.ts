import type { Control } from '#vocabulary';
import { inDigits } from '../language/numbers.ts';
import { opening } from '../moves.ts';
import { type Decision, make, refuse, satisfied } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { dateIn, type DateSetting, formatDate, isDayFirst, patternOf } from '../values/date.ts';
import { isProseField } from '../values/text.ts';
import { timeIn } from '../values/time.ts';
import { calendarOn, isFarFrom, pickDay } from './calendar.ts';
import { type Entry, labelOf } from './entry.ts';
import { fillAndLeave, quote } from './text.ts';

const DATE_LABEL = /\b(date|birthday|deadline|due|dob|check[- ]?(in|out)|calendar)\b/i;

/** Every month has a 28th. */
const A_CALENDAR = { kind: 'appears', text: '28', as: 'anything' } as const;

const examplesOf = ({ value, hints = [], name }: Control): string[] => [
  value ?? '',
  ...hints,
  name,
];

export function settingOf(field: Control, { today, observation }: Situation): DateSetting {
  const dayFirst = isDayFirst(examplesOf(field), observation.language);
  const held = /\d{4}|\d\W\d+\W\d/.test(field.value ?? '')
    ? field.value?.replace(/T.*/, '')
    : undefined;
  return { today, dayFirst, shown: held && dateIn(held, { today, dayFirst }) };
}

/** Whether the field is for a date or time, and the value is one. */
export function takesDate(entry: Entry): boolean {
  const { field, value, situation } = entry;
  if (/^(date|time|datetime|month)$/.test(field.format ?? '')) return true;
  if (field.options || field.multiline || entry.quoted || /^\d+$/.test(value)) return false;
  const isForDates =
    patternOf(examplesOf(field), false) !== undefined || DATE_LABEL.test(labelOf(entry));
  const mayBeForDates = !isProseField(labelOf(entry)) && field.format !== 'search';
  if (
    !isForDates &&
    !(
      mayBeForDates &&
      !field.chosen?.length &&
      /\d/.test(inDigits(value)) &&
      /[a-z]{3}.* /i.test(value)
    )
  )
    return false;
  return dateIn(value, settingOf(field, situation)) !== undefined;
}

export function enterDate({ field, value, situation }: Entry): Decision {
  const { scene, trail } = situation;
  const name = scene.nameOf(field);
  const setting = settingOf(field, situation);
  if (field.settable) return setNative(field, nativeValue(value, field, setting), value, situation);
  const date = dateIn(value, setting);
  if (!date) return refuse(`${quote(value)} is not a date.`);
  const isBegun = trail.some(({ subject }) => subject === field.id);
  if (setting.shown === date && !isBegun) return satisfied(`${name} is already that date.`, field);

  const stated = patternOf(examplesOf(field), setting.dayFirst);
  const hasTyped = trail.some(({ action }) => action.kind === 'fill');
  const calendar = hasTyped ? undefined : calendarOn(scene);
  const mayOpen = !isBegun && (!field.editable || !stated);
  if (mayOpen && !(calendar && field.focused))
    return make({ ...opening(field, scene), subject: field.id, expect: A_CALENDAR });
  const prefersTyping =
    field.editable &&
    field.obstacle !== 'modal' &&
    (stated ?? (calendar && isFarFrom(calendar, date, scene)));
  if (calendar && !prefersTyping) return pickDay(calendar, date, field, situation);
  if (!field.editable) return refuse(`${name} opened no calendar.`);

  const text = formatDate(date, stated ?? (setting.dayFirst ? 'd mmmm yyyy' : 'mmmm d, yyyy'));
  const expect = { kind: 'date', id: field.id, is: date } as const;
  return fillAndLeave(field, { text, expect, summary: `set ${name} to ${text}` }, situation);
}

function nativeValue(
  words: string,
  { format, value: held = '' }: Control,
  setting: DateSetting,
): string | undefined {
  if (format === 'time') return timeIn(words);
  if (format === 'month') return dateIn(`first of ${words}`, setting)?.slice(0, 7);
  if (format !== 'datetime') return dateIn(words, setting);
  const [day = '', clock] = words.split(/,? at /i);
  const date = dateIn(day, setting) ?? (timeIn(words) && setting.shown);
  const time = timeIn(clock ?? words) ?? (clock ? undefined : held.slice(11) || '00:00');
  return date && time && `${date}T${time}`;
}

function setNative(
  field: Control,
  value: string | undefined,
  said: string,
  { scene }: Situation,
): Decision {
  const name = scene.nameOf(field);
  if (!value)
    return refuse(`${quote(said)} is not a ${field.format === 'time' ? 'time' : 'date'}.`);
  if (field.value === value) return satisfied(`${name} is already ${value}.`, field);
  return make({
    purpose: 'finish',
    action: { kind: 'set', target: scene.targetOf(field), value },
    expect: { kind: 'text', id: field.id, is: value, loosely: false },
    summary: `set ${name} to ${value}`,
  });
}
