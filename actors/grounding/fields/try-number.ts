import type { Control } from '#vocabulary';
import { amountIn } from '../language/numbers.ts';
import { type Decision, make, refuse, satisfied } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { fillAndLeave } from './text.ts';

/** Typing a number, and leaving the field. */
const MOVES_PER_ENTRY = 2;

/** A field that keeps its limits to itself may settle on another number. That is then put back. */
export function tryNumber(field: Control, aim: number, situation: Situation): Decision {
  const { id, value = '' } = field;
  const name = situation.scene.nameOf(field);
  const moves = situation.trail.filter((move) => move.subject === id && move.purpose !== 'open');
  const was = moves[0]?.was ?? value;

  const isTried = moves.length >= MOVES_PER_ENTRY;
  if (moves.length === MOVES_PER_ENTRY && (field.range?.now ?? amountIn(value)) === aim) {
    return satisfied(`Done: set ${name} to ${aim}.`, field);
  }
  if (moves.length >= 2 * MOVES_PER_ENTRY || (moves.length === MOVES_PER_ENTRY && value === was)) {
    return refuse(`${name} does not take ${aim}.`);
  }

  const entry = isTried
    ? { text: was, summary: `put ${name} back`, expect: { kind: 'text', id, is: was, loosely: true } as const }
    : { text: String(aim), summary: `set ${name} to ${aim}`, expect: { kind: 'number', id, is: aim } as const };
  const trail = isTried ? moves.slice(MOVES_PER_ENTRY) : moves;
  const decision = fillAndLeave(field, entry, { ...situation, trail });
  if (decision.type !== 'target.resolved') return decision;
  return make({ ...decision.move, purpose: isTried ? 'retreat' : 'approach', was });
}
