import type { Control, Move } from '#vocabulary';
import { amountIn } from '../language/numbers.ts';
import { type Decision, make, refuse, satisfied } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { fillAndLeave } from './text.ts';

/** Each entry ends by leaving the field, with Tab or with a click on OK. */
const leaves = ({ action }: Move): boolean =>
  action.kind === 'click' || (action.kind === 'press' && action.chords[0]?.key === 'Tab');

/** A field that keeps its limits to itself may settle on another number. That is then put back. */
export function tryNumber(field: Control, aim: number, situation: Situation): Decision {
  const { id, value = '' } = field;
  const name = situation.scene.nameOf(field);
  const moves = situation.trail.filter((move) => move.subject === id && move.purpose !== 'open');
  const was = moves[0]?.was ?? value;

  const triedBy = moves.findIndex(leaves) + 1;
  const isTried = triedBy > 0;
  const isJustTried = isTried && triedBy === moves.length;
  if (isJustTried && (field.range?.now ?? amountIn(value)) === aim) {
    return satisfied(`Done: set ${name} to ${aim}.`, field);
  }
  if (moves.filter(leaves).length > 1 || (isJustTried && value === was)) {
    return refuse(`${name} does not take ${aim}.`);
  }

  const entry = isTried
    ? {
        text: was,
        summary: `put ${name} back`,
        expect: { kind: 'text', id, is: was, loosely: true } as const,
      }
    : {
        text: String(aim),
        summary: `set ${name} to ${aim}`,
        expect: { kind: 'number', id, is: aim } as const,
      };
  const trail = moves.slice(triedBy);
  const decision = fillAndLeave(field, entry, { ...situation, trail });
  if (decision.type !== 'target.resolved') return decision;
  return make({ ...decision.move, purpose: isTried ? 'retreat' : 'approach', was });
}
