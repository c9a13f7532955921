import { casual, GB } from 'chrono-node/en';
import { inDigits } from '../language/numbers.ts';

/** Dates are ISO strings throughout: "2030-06-14". */
export const partsOf = (iso: string): [year: number, month: number, day: number] =>
  iso.split('-').map(Number) as [number, number, number];

export const isoOf = (year: number, month: number, day: number): string =>
  new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);

export const monthName = (month: number, length: 'long' | 'short' = 'long'): string =>
  new Date(2000, month - 1).toLocaleString('en-US', { month: length });

export interface DateSetting {
  today: string;
  /** The date already shown. It supplies the month and year that go unsaid. */
  shown?: string;
  dayFirst: boolean;
}

/** The date that the whole of the words name. */
export function dateIn(words: string, { today, shown, dayFirst }: DateSetting): string | undefined {
  const text = inDigits(words.toLowerCase().replace(/(?<=[a-z])(-|, )(?=[a-z])/g, ' '))
    .replace(/\b(19|20) (?:oh|o|0) (\d)$/, '$10$2')
    .replace(/\b(19|20) (\d\d)$/, '$1$2')
    .replace(/^(on )?(the )?|\bthe /g, '')
    .replace(/(?<=\d)(st|nd|rd)\b/, 'th');
  const [year, month] = partsOf(shown ?? today);
  const day = /^(?:day )?(\d\d?)(?:th)?$/.exec(text)?.[1];
  if (day) return existing(year, month, Number(day));

  const reference = new Date(`${today}T12:00`);
  const [found] = (dayFirst ? GB : casual).parse(text, reference, { forwardDate: true });
  if (!found || text.replace(found.text, '').replace(/[\s,]/g, '') !== '') return undefined;
  const { start } = found;
  if (!start.isCertain('day') && !start.isCertain('weekday')) return undefined;
  const keepsYear = shown && start.isCertain('month') && !start.isCertain('year');
  return existing(keepsYear ? year : start.get('year')!, start.get('month')!, start.get('day')!);
}

function existing(year: number, month: number, day: number): string | undefined {
  const iso = isoOf(year, month, day);
  return partsOf(iso)[2] === day ? iso : undefined;
}

/** Whether a field puts the day before the month, going by its pattern, value or language. */
export function isDayFirst(examples: string[], language = 'en-US'): boolean {
  const example = examples.join(' ');
  if (
    /\bdd?\W+mm?/i.test(example) ||
    /\b(1[3-9]|[23]\d)\W\d\d?\W\d{2,4}\b/.test(example.replace(/\d{4}-\d\d-\d\d/, ''))
  )
    return true;
  if (/\bmm?\W+dd?/i.test(example) || /\b\d\d?\W(1[3-9]|[23]\d)\W\d{2,4}\b/.test(example))
    return false;
  return /\d\.\d\d?\.\d/.test(example) || !/^en(-US)?$/i.test(language);
}

/** A field's way of writing dates, such as "dd/mm/yyyy", from its hints or from the date it holds. */
export function patternOf(examples: string[], dayFirst: boolean): string | undefined {
  const stated = /\b(yyyy|yy|mm?|dd?)([-/. ])(mmm?|m|dd?)\2(yyyy|yy|dd?)\b/i.exec(
    examples.join(' '),
  );
  if (stated) return stated[0].toLowerCase();
  for (const example of examples) {
    const numeric = /^(\d{4}|\d\d?)([-/.])\d\d?\2(\d{4}|\d\d?)$/.exec(example);
    if (numeric) {
      const [, first = '', separator, last = ''] = numeric;
      const year = 'y'.repeat(last.length === 4 ? 4 : 2);
      const order =
        first.length === 4
          ? ['yyyy', 'mm', 'dd']
          : dayFirst
            ? ['dd', 'mm', year]
            : ['mm', 'dd', year];
      return order.join(separator);
    }
    const [, before, month, after] =
      /^(\d\d? )?(\p{L}{3,9}) (\d\d?,? )?\d{4}$/u.exec(example) ?? [];
    const name = month?.length === 3 && month !== 'May' ? 'mmm' : 'mmmm';
    if (month && (before ?? after))
      return before ? `d ${name} yyyy` : `${name} ${after?.replace(/\d+/, 'd')}yyyy`;
  }
  return undefined;
}

export function formatDate(iso: string, pattern: string): string {
  const [year, month, day] = partsOf(iso);
  const padded = (number: number): string => String(number).padStart(2, '0');
  const parts: Record<string, string> = {
    yyyy: String(year),
    yy: padded(year % 100),
    mmmm: monthName(month),
    mmm: monthName(month, 'short'),
    mm: padded(month),
    m: String(month),
    dd: padded(day),
    d: String(day),
  };
  return pattern.replace(/y+|m+|d+/g, (part) => parts[part] ?? part);
}
