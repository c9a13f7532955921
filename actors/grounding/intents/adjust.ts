import type { Control, IntentOf } from '#vocabulary';
import { arrowFor, isNumeric, numberOf, setNumber, tidy } from '../fields/number.ts';
import { locate } from '../finding/locate.ts';
import { THRESHOLD } from '../finding/meaning.ts';
import { amountIn } from '../language/numbers.ts';
import { pressOn } from '../moves.ts';
import { type Decision, make, type Outcome, refuse } from '../outcome.ts';
import type { Situation } from '../situation.ts';

/** "Turn it up" should be noticed, so on a long slider it is more than one step. */
const NUDGE = 0.1;
const MONEY = /\b(price|cost|amount|budget|salary|total)\b/i;
const PERCENT = /%|per ?cent/i;

export function adjust(intent: IntentOf<'adjust'>, situation: Situation): Outcome {
  const suits = (control: Control): number =>
    isNumeric(control) ? 1 : control.editable && /^-?[\d.]+$/.test(control.value ?? '') ? 0.95 : 0;
  const query = {
    words: intent.target,
    suits,
    noun: 'slider or number',
    implied: true,
    threshold: THRESHOLD.wish,
  };
  return locate(situation, query, (field) => adjusted(field, intent, situation));
}

function adjusted(
  field: Control,
  { up, by, fully }: IntentOf<'adjust'>,
  situation: Situation,
): Decision {
  const { scene, trail } = situation;
  const name = scene.nameOf(field);
  const { min, max, step } = field.range ?? {};
  const end = up ? max : min;
  if (fully)
    return end === undefined
      ? refuse(`${name} has no end in that direction.`)
      : setNumber(field, end, situation);

  // The amount counts from where it stood before this step's first move.
  const start = trail.find(({ subject }) => subject === field.id)?.from ?? numberOf(field) ?? 0;
  if (start === end) return refuse(`${name} is already at its ${up ? 'highest' : 'lowest'}.`);
  if (!by && step === undefined && !field.settable && !field.editable) {
    const action = pressOn(field, [arrowFor(field, up)], scene);
    return make({
      purpose: 'finish',
      action,
      expect: { kind: 'keyed', id: field.id },
      summary: `turn ${name} ${up ? 'up' : 'down'}`,
    });
  }
  const unit = step ?? 1;
  const span = field.role === 'slider' ? (max ?? 0) - (min ?? 0) : 0;
  // A percentage of money is a share of it. Elsewhere it counts points, as of a volume or a rate.
  const isShare =
    PERCENT.test(by ?? '') && MONEY.test(name) && !PERCENT.test(`${name} ${field.value}`);
  const each = isShare ? start / 100 : /step|notch/.test(by ?? '') ? unit : 1;
  const said = by === undefined ? undefined : (amountIn(by) ?? 0) * each;
  const aim = tidy(
    start + (up ? 1 : -1) * (said ?? unit * Math.max(1, Math.round((span * NUDGE) / unit))),
  );
  const bounded =
    said !== undefined || end === undefined ? aim : up ? Math.min(aim, end) : Math.max(aim, end);
  const decision = setNumber(field, bounded, situation);
  return decision.type === 'target.resolved' ? make({ ...decision.move, from: start }) : decision;
}
