import type { Attempt } from '#vocabulary';
import type { Candidate } from './advice.ts';
import { type Option, setting } from './options.ts';
import { leftOf } from './permitted.ts';
import type { Sight } from './sight.ts';
import { tieOf } from './tie.ts';
import { termsOf, type Wish } from './wish.ts';

const MOST_VALUES = 8;
const LONGEST_VALUE = 4;
const WORTH = { quoted: 3, particular: 1.5, perWord: 0.3, afterLabel: 1, used: -3 };

/** Completes an option that fills a field, with words of the goal's that the model picks. */
export async function withValue<Each extends Option>(
  option: Each,
  { sight, wish, taken }: { sight: Sight; wish: Wish; taken: Attempt[] },
  pick: (question: string, values: Candidate[]) => Promise<Candidate>,
): Promise<Each> {
  const values = option.intent ? [] : valuesFor(option, wish, taken);
  if (values.length === 0) return option;
  const stated = values.filter(({ text }) => tieOf(filledWith(option, text), sight, wish, taken));
  const question = `What should be typed in "${option.label}"?`;
  const picked = await pick(question, stated.length > 0 ? stated : values);
  return filledWith(option, picked.text);
}

export function filledWith<Each extends Option>(option: Each, value: string): Each {
  const { label, control } = option;
  const { action, intent } = setting(label, value, control?.role === 'textbox' ? 'type' : 'set');
  return { ...option, intent, said: option.said.replace(option.action, () => action) };
}

/** All that may ever be typed: what the user quoted or dictated, or runs of the goal's own words. */
export function valuesFor(
  { label, control }: Pick<Option, 'label' | 'control'>,
  wish: Wish,
  taken: Attempt[],
): Candidate[] {
  const { text: goal, particulars } = wish;
  const own = new Set(termsOf(label));
  const left = leftOf(wish, taken);
  const quoted =
    goal.match(
      /(?<=["“])[^"“”]+(?=["”](?!\w))|(?<=\b(?:saying|that says|to say)[:,]? )[^"“].*/gi,
    ) ?? [];
  // The first word is the goal's verb.
  const words = goal
    .replace(/["“][^"”]*["”]/g, ',')
    .split(/\s+/)
    .slice(1);
  const isValue = (word: string): boolean => termsOf(word).some((term) => !own.has(term));
  const isLabel = (word: string): boolean => termsOf(word).some((term) => own.has(term));

  const runs = words.flatMap((_, start) =>
    Array.from({ length: LONGEST_VALUE }, (_each, more) => words.slice(start, start + more + 1))
      .filter((run) => run.every(isValue) && !run.slice(0, -1).some((word) => /[,;]$/.test(word)))
      .map((run) => {
        const text = run.join(' ').replace(/[,;.?!]+$/, '');
        const terms = new Set(termsOf(text));
        const worth =
          (terms.isSubsetOf(particulars) ? WORTH.particular + WORTH.perWord * run.length : 0) +
          (words.slice(Math.max(0, start - 2), start).some(isLabel) ? WORTH.afterLabel : 0) +
          (terms.isDisjointFrom(left) ? WORTH.used : 0);
        return { text, worth };
      }),
  );
  const isNumeric = control?.range !== undefined || control?.format === 'number';
  const all = [...quoted.map((text) => ({ text, worth: WORTH.quoted })), ...runs]
    .filter(({ text }) => !isNumeric || !/\d\s|\s\d/.test(text))
    .sort((a, b) => b.worth - a.worth);
  return [...Map.groupBy(all, ({ text }) => text).values()]
    .map(([best]) => best!)
    .slice(0, MOST_VALUES);
}
