import type { Control } from '#vocabulary';
import { inDigits } from '../language/numbers.ts';
import { clickOn, opening } from '../moves.ts';
import { type Decision, make, refuse, satisfied } from '../outcome.ts';
import { isLayer } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { dateIn, type DateSetting, formatDate, isDayFirst, patternOf } from '../values/date.ts';
import { isProseField } from '../values/text.ts';
import { timeIn } from '../values/time.ts';
import { calendarOn, isFarFrom, pickDay } from './calendar.ts';
import { type Entry, labelOf } from './entry.ts';
import { fillAndLeave, okButtonIn, quote } from './text.ts';

const DATE_LABEL = /\b(date|birthday|deadline|due|dob|check[- ]?(in|out)|calendar)\b/i;

/** Every month has a 28th. */
const A_CALENDAR = { kind: 'appears', text: '28', as: 'anything' } as const;

const examplesOf = ({ value, hints = [], name }: Control): string[] => [
  value ?? '',
  ...hints,
  name,
];

function settingOf(field: Control, { today, observation }: Situation): DateSetting {
  const dayFirst = isDayFirst(examplesOf(field), observation.language);
  const held = /\d{4}|\d\W\d+\W\d/.test(field.value ?? '')
    ? field.value?.replace(/T.*/, '')
    : undefined;
  return { today, dayFirst, shown: held && dateIn(held, { today, dayFirst }) };
}

/** Whether the field is for a date or time, and the value is one. */
export function takesDate(entry: Entry): boolean {
  const { field, value, verb, situation } = entry;
  if (/^(date|time|datetime|month)$/.test(field.format ?? '')) return true;
  if (verb === 'remove') return false;
  if (field.options || field.multiline || entry.quoted || /^\d+$/.test(inDigits(value)))
    return false;
  const isForDates =
    patternOf(examplesOf(field), false) !== undefined || DATE_LABEL.test(labelOf(entry));
  // A date that is added to other words must not take their place.
  const isBegun = situation.trail.some(({ subject }) => subject === field.id);
  const isAddition = verb === 'add' && !!field.value && !isBegun;
  const mayBeForDates = !isProseField(labelOf(entry)) && field.format !== 'search' && !isAddition;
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
  const typing = trail.find(
    ({ action, subject }) => action.kind === 'fill' && subject === field.id,
  );
  // A mask that is edited part by part ignores a whole date, so its calendar must serve.
  const isMasked = typing !== undefined && typing.was === field.value;
  const calendar = typing && !isMasked ? undefined : calendarOn(scene);
  const picking = trail.find(({ aim }) => aim === date);
  if (picking) return confirmDay(field, date, situation);
  const mayOpen = isMasked ? trail.at(-1) === typing : !isBegun && (!field.editable || !stated);
  if (mayOpen && !(calendar && field.focused))
    return make({ ...opening(field, scene), subject: field.id, expect: A_CALENDAR });
  const prefersTyping =
    field.editable &&
    !isMasked &&
    field.obstacle !== 'modal' &&
    (stated ?? (calendar && isFarFrom(calendar, date, scene)));
  if (calendar && !prefersTyping) {
    const decision = pickDay(calendar, date, field, situation);
    const needsOk =
      decision.type === 'target.resolved' && decision.move.purpose === 'finish' && okButton(scene);
    return needsOk
      ? make({
          ...decision.move,
          purpose: 'approach',
          expect: { kind: 'nothing' },
          aim: date,
          commits: true,
        })
      : decision;
  }
  if (!field.editable) return refuse(`${name} opened no calendar.`);

  const text = formatDate(date, stated ?? (setting.dayFirst ? 'd mmmm yyyy' : 'mmmm d, yyyy'));
  const expect = { kind: 'date', id: field.id, is: date } as const;
  return fillAndLeave(field, { text, expect, summary: `set ${name} to ${text}` }, situation);
}

const okButton = (scene: Scene): Control | undefined => {
  const day = calendarOn(scene)?.days.values().next().value;
  // The first dialog that holds the days may be the form's own, whose OK is not ours to press.
  const popup = day && scene.ancestors(day).find(isLayer);
  const holdsForm =
    popup && scene.descendants(popup).some((each) => each.role === 'textbox' && !each.focused);
  return holdsForm ? undefined : okButtonIn(popup, scene);
};

/** Some calendars take the day that was picked only with their OK. */
function confirmDay(field: Control, date: string, situation: Situation): Decision {
  const { scene } = situation;
  const summary = `set ${scene.nameOf(field)} to ${date}`;
  const ok = okButton(scene);
  const expect = { kind: 'date', id: field.id, is: date } as const;
  if (ok)
    return make({
      purpose: 'finish',
      action: clickOn(ok, scene),
      expect,
      summary,
      subject: field.id,
    });
  return settingOf(field, situation).shown === date
    ? satisfied(`Done: ${summary}.`, field)
    : refuse(`${scene.nameOf(field)} did not take that date.`);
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
