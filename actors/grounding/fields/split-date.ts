import type { Control, IntentOf } from '#vocabulary';
import { locate } from '../finding/locate.ts';
import { amountIn, inDigits } from '../language/numbers.ts';
import { type Outcome, refuse } from '../outcome.ts';
import { isField } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { dateIn, isDayFirst, monthName, partsOf } from '../values/date.ts';
import { labelTextOf } from './entry.ts';
import { enterParts, type Part, spelling } from './parts.ts';

const UNITS = [/\b(year|yyyy)\b/i, /\b(month|mm)\b/i, /\b(day|dd)\b/i];

function unitOf(control: Control, scene: Scene): number {
  const label = isField(control) ? labelTextOf(control, scene) : '';
  const units = UNITS.filter((unit) => unit.test(label));
  return units.length === 1 && units[0] ? UNITS.indexOf(units[0]) : -1;
}

/** The year, month and day fields that stand together with a given day field. */
function partsAround(day: Control, scene: Scene): Control[] | undefined {
  if (unitOf(day, scene) !== 2) return undefined;
  const fields = scene.controls.filter(isField);
  const at = fields.indexOf(day);
  for (const start of [at, at - 1, at - 2].filter((index) => index >= 0)) {
    const trio = fields
      .slice(start, start + 3)
      .toSorted((a, b) => unitOf(a, scene) - unitOf(b, scene));
    if (
      trio.length === 3 &&
      trio.every((field, unit) => unitOf(field, scene) === unit && field.parent === day.parent)
    )
      return trio;
  }
  return undefined;
}

/** A date that is split over three fields, entered one field at a time. */
export function setSplitDate(
  { target, value }: IntentOf<'set'>,
  situation: Situation,
): Outcome | undefined {
  const { scene, today, observation } = situation;
  const suits = (control: Control): number => Number(partsAround(control, scene) !== undefined);
  if (!target || !scene.controls.some(suits)) return undefined;
  const dayFirst = isDayFirst([], observation.language);
  // "The ninth" by itself is for the day field alone.
  const isDayOnly = /^(the )?\w+$/.test(inDigits(value)) && /\d/.test(inDigits(value));
  if (isDayOnly || !dateIn(value, { today, dayFirst })) return undefined;

  const words = `day ${target.replace(/\bdate\b/i, '')}`;
  const found = locate(situation, { words, suits, noun: 'date' }, (day) => {
    const parts = partsAround(day, scene) ?? [];
    const year = amountIn(parts[0]?.value ?? '');
    const date = dateIn(value, { today, dayFirst, shown: year ? `${year}-01-01` : undefined });
    return date
      ? enterParts(spread(date, parts), 'date', situation)
      : refuse('That date does not exist.');
  });
  return found.fit > 0 ? { ...found, fit: Math.max(found.fit, 1) } : undefined;
}

function spread(date: string, fields: Control[]): Part[] {
  return fields.map((field, unit) => {
    const number = partsOf(date)[unit] ?? 0;
    const isNamed =
      unit === 1 &&
      field.role === 'combobox' &&
      !field.options?.some((option) => Number(option) === number);
    if (!isNamed) return { field, value: spelling(number, field) };
    const short = monthName(number, 'short');
    return { field, value: field.options?.includes(short) ? short : monthName(number) };
  });
}
