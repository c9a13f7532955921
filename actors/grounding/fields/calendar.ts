import type { Control, Move } from '#vocabulary';
import { clickOn } from '../moves.ts';
import { type Decision, make, refuse } from '../outcome.ts';
import { isLayer, isOperable, isReachable } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { isoOf, monthName, partsOf } from '../values/date.ts';

/** A month of days on screen, however it is built. */
export interface Calendar {
  /** The first day of the month that it shows. */
  month: string;
  days: Map<string, Control>;
  /** What stands just before the days: the title and the buttons that turn the page. */
  heading: Control[];
}

const MONTHS = Array.from({ length: 12 }, (_, at) => monthName(at + 1, 'short').toLowerCase());
const MONTH =
  /\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)\b/i;
const YEAR = /\b(19|20)\d\d\b/;
const HEADING_LENGTH = 30;
const SHORTEST_MONTH = 28;

const textsOf = ({ name, hints = [], value = '', chosen = [] }: Control): string[] => [
  value,
  ...chosen,
  name,
  ...hints,
];

const monthIn = (text: string): number =>
  MONTHS.indexOf(MONTH.exec(text)?.[0].slice(0, 3).toLowerCase() ?? '') + 1;

function dayOf(control: Control): number | undefined {
  if (control.role === 'row' || !isReachable(control)) return undefined;
  const text = textsOf(control).find(
    (each) => /^\d\d?$/.test(each) || (MONTH.test(each) && each.length < 60),
  );
  const day = Number(/\b(\d\d?)(st|nd|rd|th)?\b/.exec(text ?? '')?.[1]);
  return day >= 1 && day <= 31 ? day : undefined;
}

export function calendarOn(scene: Scene): Calendar | undefined {
  const numbered = new Set(scene.controls.filter(dayOf));
  if (numbered.size < SHORTEST_MONTH) return undefined;
  // A day may be a cell that holds a button that holds a text.
  const rank = (control: Control): number =>
    isOperable(control) ? 2 : Number(control.role === 'cell');
  const all = [...numbered].filter((day) => {
    const twins = [...scene.ancestors(day), ...scene.descendants(day)].filter((each) =>
      numbered.has(each),
    );
    return twins.every(
      (twin) =>
        rank(day) > rank(twin) || (rank(day) === rank(twin) && scene.ancestors(day).includes(twin)),
    );
  });
  const inLayer = all.filter((day) => scene.ancestors(day).some(isLayer));
  const cells = inLayer.length >= SHORTEST_MONTH ? inLayer : all;
  const first = cells.findIndex(
    (cell, at) => dayOf(cell) === 1 && dayOf(cells[at + 27] ?? cell) === 28,
  );
  const firstCell = cells[first];
  if (!firstCell) return undefined;

  const start = scene.controls.indexOf(firstCell);
  const isPart = (control: Control): boolean =>
    isReachable(control) &&
    !cells.includes(control) &&
    control.role !== 'row' &&
    !numbered.has(control);
  const heading = scene.controls.slice(0, start).filter(isPart).slice(-HEADING_LENGTH);
  const titles = [firstCell, ...heading.toReversed()].flatMap(textsOf);
  const month = titles.map(monthIn).find(Boolean);
  const year = Number(titles.map((text) => YEAR.exec(text)?.[0]).find(Boolean));
  if (!month || !year) return undefined;

  const days = new Map<string, Control>();
  for (const [at, cell] of cells.slice(first).entries()) {
    const date = isoOf(year, month, at + 1);
    if (partsOf(date)[1] === month && partsOf(date)[2] === dayOf(cell)) days.set(date, cell);
  }
  const end = scene.controls.indexOf(cells.at(-1) ?? firstCell);
  const between = scene.controls.slice(start, end).filter(isPart);
  return { month: isoOf(year, month, 1), days, heading: [...heading, ...between] };
}

/** Turns the calendar to a date's month, then clicks the day. */
export function pickDay(
  calendar: Calendar,
  date: string,
  field: Control | undefined,
  { scene }: Situation,
): Decision {
  const [year, month, number] = partsOf(date);
  const summary = `pick ${number} ${monthName(month)} ${year}`;
  const day = calendar.days.get(date);
  if (day) {
    const isDisabled = [day, ...scene.ancestors(day)].some(({ disabled }) => disabled);
    if (isDisabled) return refuse(`${number} ${monthName(month)} cannot be chosen.`);
    const expect = field
      ? ({ kind: 'date', id: field.id, is: date } as const)
      : ({ kind: 'reaction', id: day.id } as const);
    return make({
      purpose: 'finish',
      action: clickOn(day, scene),
      expect,
      summary,
      subject: field?.id,
    });
  }

  const [shownYear, shownMonth] = partsOf(calendar.month);
  const away = (year - shownYear) * 12 + month - shownMonth;
  const jump = jumpTo([year, month], calendar, scene);
  if (jump) return make({ ...jump, purpose: 'approach', summary, subject: field?.id });
  const byYear = Math.abs(away) >= 12 ? pager(calendar, away, 'year', scene) : undefined;
  const button = byYear ?? pager(calendar, away, 'month', scene);
  if (!button || away === 0)
    return refuse(`The calendar does not reach ${monthName(month)} ${year}.`);
  const [nextYear, nextMonth] = partsOf(
    isoOf(shownYear, shownMonth + Math.sign(away) * (byYear ? 12 : 1), 1),
  );
  return make({
    purpose: 'approach',
    action: clickOn(button, scene),
    expect: {
      kind: 'appears',
      text: byYear ? String(nextYear) : monthName(nextMonth, 'short'),
      as: 'anything',
    },
    summary,
    subject: field?.id,
  });
}

function pager(
  { heading }: Calendar,
  away: number,
  unit: 'month' | 'year',
  scene: Scene,
): Control | undefined {
  const way = away > 0 ? /\b(next|forward|right)\b/ : /\b(previous|prev|back|left|last)\b/;

  return heading.findLast((control) => {
    const words = scene.wordsOn(control);
    const isYearly = /\b(year|double|super)\b/.test(words) || /[«»]|<<|>>/.test(control.name);
    return (
      isOperable(control) && !control.disabled && way.test(words) && isYearly === (unit === 'year')
    );
  });
}

/** Whether a date is more page turns away than are worth making. */
export const isFarFrom = (calendar: Calendar, date: string, scene: Scene): boolean => {
  const [year, month] = partsOf(date);
  const years = Math.abs(year - partsOf(calendar.month)[0]);
  return (
    years > (pager(calendar, 1, 'year', scene) ? 60 : 4) && !jumpTo([year, month], calendar, scene)
  );
};

/** Many calendars have a list of years and one of months in their heading. */
function jumpTo(
  [year, month]: [number, number],
  calendar: Calendar,
  scene: Scene,
): Pick<Move, 'action' | 'expect'> | undefined {
  const wanted = [String(year), monthName(month), monthName(month, 'short')];
  for (const list of calendar.heading) {
    const option = wanted.find(
      (each) => list.options?.includes(each) && !list.chosen?.includes(each),
    );
    if (!option) continue;
    const action: Move['action'] = {
      kind: 'choose',
      target: scene.targetOf(list),
      options: [option],
    };
    return { action, expect: { kind: 'chosen', id: list.id, option, is: true } };
  }
  return undefined;
}
