import type { Control } from '#vocabulary';
import { amountIn, inDigits } from '../language/numbers.ts';
import { pressOn } from '../moves.ts';
import { type Decision, make, refuse, satisfied } from '../outcome.ts';
import { gapBetween } from '../scene/geometry.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import type { Entry } from './entry.ts';
import { byStepper } from './stepper.ts';
import { fillAndLeave, quote } from './text.ts';
import { tryNumber } from './try-number.ts';

const MOST_PRESSES = 1000;

export const isNumeric = ({ role, format }: Control): boolean =>
  role === 'slider' || role === 'spinbutton' || format === 'number';

export const numberOf = ({ range, value }: Control): number | undefined =>
  range?.now ?? (value ? amountIn(value) : undefined);

/** Sums of decimals pick up binary noise. */
export const tidy = (number: number): number => Number(number.toPrecision(12));

export function enterNumber({ field, value, situation }: Entry): Decision {
  // The half of the day is a spinner with two places.
  if (/^[ap]m$/i.test(value) && /^([ap]m|\W*)$/i.test(field.value ?? ''))
    return spinTo(field, value, situation);
  const aim = aimOf(value, field);
  return aim === undefined
    ? refuse(`${quote(value)} is not a number.`)
    : setNumber(field, aim, situation);
}

function spinTo(field: Control, half: string, { scene }: Situation): Decision {
  if (field.value?.toUpperCase() === half.toUpperCase())
    return satisfied(`It is already ${half}.`, field);
  return make({
    purpose: 'finish',
    action: pressOn(field, [half[0]!.toLowerCase()], scene),
    expect: { kind: 'text', id: field.id, is: half, loosely: true },
    summary: `set ${scene.nameOf(field)} to ${half}`,
  });
}

function aimOf(
  words: string,
  { role, name, range: { min = 0, max, step } = {} }: Control,
): number | undefined {
  const said = words.toLowerCase().replace(/^(the|its) /, '');
  const share = (fraction: number): number | undefined =>
    max === undefined ? undefined : tidy(min + (max - min) * fraction);
  if (/^(max|maximum|full|highest|top|most)( \w+)?$/.test(said)) return max;
  if (/^(min|minimum|lowest|bottom|least)( \w+)?$/.test(said)) return min;
  if (role === 'slider' && /^(half ?way|half|middle|cent(re|er))$/.test(said)) return share(0.5);
  // What counts in hundredths is money, whatever it is called.
  const amount = amountIn(said, step === 0.01 ? 'price' : name);
  const isShare =
    /%|per ?cent/.test(said) &&
    role === 'slider' &&
    max !== undefined &&
    (max <= 10 || max === 255);
  return isShare && amount !== undefined ? share(amount / 100) : amount;
}

export function setNumber(field: Control, aim: number, situation: Situation): Decision {
  const { scene, trail } = situation;
  const { min = -Infinity, max = Infinity } = limitsUnder(field, scene) ?? field.range ?? {};
  const name = scene.nameOf(field);
  if (aim < min) return refuse(`${name} goes no lower than ${min}.`);
  if (aim > max) return refuse(`${name} goes no higher than ${max}.`);
  const isBegun = trail.some(({ subject }) => subject === field.id);
  if (numberOf(field) === aim && !(isBegun && field.editable)) {
    return satisfied(`${name} is ${isBegun ? 'now' : 'already'} at ${aim}.`, field);
  }

  const target = scene.targetOf(field);
  const text = String(aim);
  const goal = {
    expect: { kind: 'number', id: field.id, is: aim },
    summary: `set ${name} to ${aim}`,
  } as const;
  if (field.role === 'slider' && !isOnStep(aim, field))
    return refuse(`${name} moves in steps of ${field.range?.step}.`);
  if (field.settable)
    return make({ ...goal, purpose: 'finish', action: { kind: 'set', target, value: text } });
  if (field.editable && max < Infinity) return fillAndLeave(field, { ...goal, text }, situation);
  if (field.editable) return tryNumber(field, aim, situation);
  return (
    (field.role === 'textbox' && byStepper(field, aim, situation)) || byKeys(field, aim, situation)
  );
}

function isOnStep(aim: number, { range: { min = 0, max, step } = {} }: Control): boolean {
  const steps = step ? (aim - min) / step : 0;
  return aim === max || Math.abs(steps - Math.round(steps)) < 1e-6;
}

/** A custom slider seldom says how far a key moves it, so the first press measures that. */
function measuredStep(
  field: Control,
  { trail }: Situation,
): { from: number; step: number } | undefined {
  const probe = trail.find(
    ({ subject, action }) => subject === field.id && action.kind === 'press',
  );
  const now = numberOf(field);
  if (probe?.action.kind !== 'press' || probe.from === undefined || now === undefined)
    return undefined;
  const sign = /Up|Right/.test(probe.action.chords[0]?.key ?? '') ? 1 : -1;
  return { from: probe.from, step: tidy((now - probe.from) * sign) };
}

export const arrowFor = ({ role, box }: Control, up: boolean): string =>
  role === 'slider' && box[3] < box[2] * 3
    ? up
      ? 'ArrowRight'
      : 'ArrowLeft'
    : up
      ? 'ArrowUp'
      : 'ArrowDown';

function byKeys(field: Control, aim: number, situation: Situation): Decision {
  const { scene } = situation;
  const name = scene.nameOf(field);
  const now = numberOf(field);
  if (now === undefined) return refuse(`${name} does not say where it stands.`);
  const move = { summary: `set ${name} to ${aim}`, subject: field.id };
  const step = measuredStep(field, situation)?.step;
  if (step === undefined) {
    const action = pressOn(field, [arrowFor(field, aim > now)], scene);
    return make({
      ...move,
      purpose: 'approach',
      action,
      expect: { kind: 'keyed', id: field.id },
      from: now,
      commits: true,
    });
  }
  const presses = Math.round((aim - now) / step);
  if (step === 0 || presses === 0 || Math.abs(presses) > MOST_PRESSES) {
    return refuse(`${name} cannot be brought to ${aim} with the keyboard. It is at ${now}.`);
  }
  const keys = Array.from({ length: Math.abs(presses) }, () => arrowFor(field, presses > 0));
  return make({
    ...move,
    purpose: 'finish',
    action: pressOn(field, keys, scene),
    expect: { kind: 'number', id: field.id, is: aim },
  });
}

/** A page's plain field that holds a small number, and is to get another. It may be read only as it is left. */
export function isRecount(entry: Entry): boolean {
  const { field, value, quoted, verb, situation } = entry;
  const held = situation.trail.find(({ subject }) => subject === field.id)?.was ?? field.value;
  return (
    situation.observation.surface === 'browser' &&
    field.role === 'textbox' &&
    field.editable === true &&
    !field.multiline &&
    !quoted &&
    verb !== 'type' &&
    verb !== 'add' &&
    /^(0|[1-9]\d{0,2})$/.test(held ?? '') &&
    /^(0|[1-9]\d*)$/.test(inDigits(value))
  );
}

/** A field that declares no limits may have them written just under it. */
function limitsUnder({ range, box }: Control, { controls }: Scene): Control['range'] {
  const note = controls.find(
    (each) =>
      each.role === 'text' &&
      /^between \d+ and \d+\.?$/i.test(each.name) &&
      each.box[1] > box[1] &&
      gapBetween(each.box, box)[0] < box[3] * 2 &&
      gapBetween(each.box, box)[1] < box[3] / 2,
  );
  const [min, max] = note?.name.match(/\d+/g)?.map(Number) ?? [];
  return note && range?.max === undefined ? { min, max } : undefined;
}
