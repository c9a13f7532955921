import type { Control, IntentOf } from '#vocabulary';
import { locate } from '../finding/locate.ts';
import type { Outcome } from '../outcome.ts';
import { isField } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { timeIn } from '../values/time.ts';
import { enterParts, spelling } from './parts.ts';

const UNITS = [/\b(hours?|hh)\b/, /\b(minutes?|mm)\b/, /\b(am pm|meridiem|period)\b/];

/** The hour field with its minutes and, on a twelve-hour clock, its AM or PM. */
function partsFrom(hour: Control, scene: Scene): Control[] {
  const fields = scene.controls.filter(isField);
  const run = fields.slice(fields.indexOf(hour)).slice(0, UNITS.length);
  const stray = run.findIndex((field, unit) => !UNITS[unit]?.test(scene.wordsOn(field)));
  return stray < 0 ? run : run.slice(0, stray);
}

/** A time of day that is split over fields. */
export function setSplitTime(
  { target, value }: IntentOf<'set'>,
  situation: Situation,
): Outcome | undefined {
  const { scene } = situation;
  const suits = (control: Control): number =>
    Number(
      isField(control) &&
        UNITS[0]!.test(scene.wordsOn(control)) &&
        partsFrom(control, scene).length > 1,
    );
  const isForOnePart = UNITS.some((unit) => unit.test(target?.toLowerCase() ?? ''));
  const time = target && !isForOnePart && scene.controls.some(suits) && timeIn(value);
  if (!time) return undefined;
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  const words = `hour ${target.replace(/\btime\b/i, '')}`;
  const found = locate(situation, { words, suits, noun: 'time' }, (first) => {
    const [hour, minute, period] = partsFrom(first, scene) as [Control, Control, Control?];
    const isHalfSaid = hours > 12 || /[ap]\.? ?m\b|morning|noon|night|evening/i.test(value);
    const parts = [
      { field: hour, value: spelling(period ? hours % 12 || 12 : hours, hour) },
      { field: minute, value: spelling(minutes, minute, 2) },
      ...(period && isHalfSaid ? [{ field: period, value: hours < 12 ? 'AM' : 'PM' }] : []),
    ];
    return enterParts(parts, 'time', situation);
  });
  return found.fit > 0 ? { ...found, fit: Math.max(found.fit, 1) } : undefined;
}
