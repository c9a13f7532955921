import type { Attempt } from '#vocabulary';
import type { Candidate } from './advice.ts';
import { type Option, setting } from './options.ts';
import { leftOf } from './permitted.ts';
import type { Listed } from './shortlist.ts';
import { termsOf, type Wish } from './wish.ts';

const MOST_VALUES = 8;
const LONGEST_VALUE = 4;
const WORTH = { quoted: 3, particular: 1.5, perWord: 0.3, afterLabel: 1, used: -3 };

/** Completes an option that fills a field, with words of the goal's that the model picks. */
export async function withValue<Each extends Listed>(
  option: Each,
  wish: Wish,
  taken: Attempt[],
  pick: (question: string, values: Candidate[]) => Promise<{ picked: Candidate }>,
): Promise<Each> {
  const values = option.intent ? [] : valuesFor(option, wish, taken);
  if (values.length === 0) return option;
  const { label, control } = option;
  const { picked } = await pick(`What should be typed in "${label}"?`, values);
  const { action, intent } = setting(
    label,
    picked.text,
    control?.role === 'textbox' ? 'type' : 'set',
  );
  // What a field holds is not lost to a word that may only have been a part of the sentence.
  const review =
    option.warrant.review || (Boolean(control?.value) && picked.worth < WORTH.afterLabel);
  const said = option.said.replace(option.action, () => action);
  return { ...option, intent, said, warrant: { ...option.warrant, review } };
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
