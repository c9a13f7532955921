import type { Control, IntentOf } from '#vocabulary';
import { distinct, find, leaders } from '../finding/find.ts';
import { settle } from '../finding/locate.ts';
import { amountIn, inDigits } from '../language/numbers.ts';
import type { Outcome } from '../outcome.ts';
import { isField } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';
import { isNumeric, numberOf } from './number.ts';
import { enterParts } from './parts.ts';

const ENDS = [
  /^between (?<from>.+?) and (?<to>.+)$/i,
  /^(?:from )?(?<from>.+?) (?:to|until|till|through) (?<to>.+)$/i,
];

/** "From ten to fifty", where the field's name fits both ends of a range and nothing else. */
export function setRange(
  { target, value, quoted }: IntentOf<'set'>,
  situation: Situation,
): Outcome | undefined {
  const { from, to } = ENDS.map((ends) => ends.exec(value)?.groups).find(Boolean) ?? {};
  if (!target || !from || !to || quoted) return undefined;
  if (![from, to].every((end) => /\d/.test(inDigits(end)))) return undefined;
  const suits = (control: Control): number => Number(isField(control));
  const words = `${target.replace(/ (range|span|window|field)$/i, '')} field`;
  const query = { words, suits, noun: 'range', implied: true };
  const ends = distinct(leaders(find(situation, query), 0.25), situation);
  const { controls } = situation.scene;
  const [low, high, third] = controls.filter((each) => ends.some((end) => end.control === each));
  if (!low || !high || third || low.role !== high.role || low.parent !== high.parent) {
    return undefined;
  }
  const parts = [
    { field: low, value: from, spoken: true },
    { field: high, value: to, spoken: true },
  ];
  // One handle cannot pass the other.
  const isBlocked = isNumeric(high) && (amountIn(from) ?? 0) > (numberOf(high) ?? Infinity);
  const found = settle(situation, query, ends.slice(0, 1), () =>
    enterParts(isBlocked ? parts.toReversed() : parts, 'range', situation),
  );
  return { ...found, fit: 1.05 };
}
