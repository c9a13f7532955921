import type { Control, IntentOf } from '#vocabulary';
import { find } from '../finding/find.ts';
import { FIT, type Outcome, outcome } from '../outcome.ts';
import { isField, isLayer } from '../scene/roles.ts';
import { type Situation, subjectOf } from '../situation.ts';
import { dateIn, isDayFirst } from '../values/date.ts';
import { calendarOn, pickDay } from './calendar.ts';

/** A calendar that is always open is its own field, and is called by what stands over it. */
export function setInlineDate(
  { target = 'date', value }: IntentOf<'set'>,
  situation: Situation,
): Outcome | undefined {
  const { scene, today, observation } = situation;
  // A calendar that this step opened belongs to its field.
  const calendar = subjectOf(situation) ? undefined : calendarOn(scene);
  const [day] = calendar?.days.values() ?? [];
  if (!calendar || !day || scene.ancestors(day).some(isLayer)) return undefined;
  const fits = (words: string, suits: (control: Control) => boolean): boolean =>
    find(situation, { words, noun: 'date', suits: (each) => Number(suits(each)) }).length > 0;
  if (fits(target, (each) => isField(each) && !calendar.heading.includes(each))) return undefined;
  const isOver = (each: Control): boolean =>
    scene.ancestors(day).includes(each) || calendar.heading.includes(each);
  const name = target.replace(/^(the |my )?(date|day|calendar|it)$| (date|day)$/i, '');
  if (name && !fits(name, isOver)) return undefined;
  const dayFirst = isDayFirst([], observation.language);
  const date = dateIn(value, { today, dayFirst, shown: calendar.month });
  return date ? outcome(FIT.likely, pickDay(calendar, date, undefined, situation)) : undefined;
}
