import type { ActionOf } from '#vocabulary';
import type { Attempt } from './attempt.ts';
import { Refusal } from './refusal.ts';

export async function choose(attempt: Attempt, { target, options }: ActionOf<'choose'>) {
  const { control, widget } = await attempt.recheck(target);
  const { choose: chooseAt } = widget.can;
  const [option, another] = options;
  if (!chooseAt || option === undefined || another !== undefined) {
    throw new Refusal(`“${target.name}” takes exactly one choice from its open list.`);
  }
  const index = control.options?.indexOf(option) ?? -1;
  if (index < 0) throw new Refusal(`“${option}” is not among the options.`, true);
  await attempt.send(() => chooseAt(index));
}

export async function set(attempt: Attempt, { target, value }: ActionOf<'set'>): Promise<void> {
  const { control, widget } = await attempt.recheck(target);
  const { setNumber } = widget.can;
  const number = value.trim() ? Number(value) : Number.NaN;
  if (!setNumber || !Number.isFinite(number)) throw new Refusal(`It cannot be set to “${value}”.`);
  const { min = -Infinity, max = Infinity } = control.range ?? {};
  if (number < min || number > max) throw new Refusal(`It goes from ${min} to ${max}.`);
  await attempt.send(() => setNumber(number));
}
