import type { Control } from '#vocabulary';
import { type Decision, make, satisfied } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { enter } from './enter.ts';

/** One field's share of a value that is spread over several. */
export interface Part {
  field: Control;
  value: string;
  /** The value is still in the user's words. */
  spoken?: boolean;
}

/** Marks the move that completed a part, which is then left alone whatever it shows. */
const ENTERED = 'entered';

/** The next move in entering each part in turn. */
export function enterParts(parts: Part[], whole: string, situation: Situation): Decision {
  for (const [index, { field, value, spoken }] of parts.entries()) {
    const trail = situation.trail.filter(({ subject }) => subject === field.id);
    if (trail.some(({ was }) => was === ENTERED)) continue;
    const decision = enter({
      field,
      value,
      quoted: !spoken,
      verb: 'set',
      situation: { ...situation, trail },
    });
    if (decision.type === 'target.satisfied') continue;
    if (decision.type !== 'target.resolved') return decision;
    const move = { ...decision.move, subject: field.id };
    const goesOn = move.purpose === 'finish' && index < parts.length - 1;
    return make(goesOn ? { ...move, purpose: 'approach', commits: true, was: ENTERED } : move);
  }
  return satisfied(`The ${whole} is set.`, parts[0]?.field);
}

/** A number as a field lists it, with or without a leading zero. */
export function spelling(number: number, { options }: Control, digits = 1): string {
  const spellings = [digits, 1, 2].map((length) => String(number).padStart(length, '0'));
  return spellings.find((each) => options?.includes(each)) ?? spellings[0]!;
}
