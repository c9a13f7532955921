import type { Meaning } from '#contract';
import type { Attempt, Control, Warrant } from '#vocabulary';
import { extremesIn } from './extremes.ts';
import { listsIn } from './lists.ts';
import { isButton, isNamedWhole, type Option, optionsOn } from './options.ts';
import { isRepeat, isSpared, leftOf } from './permitted.ts';
import { clipped, type Sight } from './sight.ts';
import { isOutstanding } from './unfinished.ts';
import { leadsOnward, warrantFor } from './warrant.ts';
import { termsOf, type Wish } from './wish.ts';

export interface Listed extends Option {
  /** What the model reads. */
  text: string;
  warrant: Warrant;
}

interface Circumstances {
  sight: Sight;
  wish: Wish;
  taken: Attempt[];
  barred: Set<Control>;
  meaning: Meaning;
}

/** The meaning model sees only this many, chosen by their words. */
const MOST_COMPARED = 120;
/** What raises an option in the list: each term that it shares with the goal, and the rest. */
const WORTH = {
  label: 1,
  whole: 0.5,
  record: 0.8,
  section: 0.4,
  dealtWith: 0.3,
  extreme: 0.5,
  onward: 0.9,
  meaning: 3,
};

/** What may be done next, the nearest to what is left of the goal first. */
export async function shortlist({
  sight,
  wish,
  taken,
  barred,
  meaning,
}: Circumstances): Promise<Listed[]> {
  const extremes = extremesIn(sight, wish);
  const left = leftOf(wish, taken);
  const isIncomplete = listsIn(sight, wish).some(({ incomplete }) => incomplete);
  // Where the goal compares, only rows that are known to be at an extreme can be meant.
  const isInTheRunning = ({ row, changes }: Option): boolean =>
    !row ||
    !changes ||
    !wish.compares ||
    extremes.has(row) ||
    (extremes.size === 0 && !isIncomplete);
  const shared = (text: string): number =>
    [...wish.terms.intersection(new Set(termsOf(text)))].reduce(
      (sum, term) => sum + (left.has(term) ? 1 : WORTH.dealtWith),
      0,
    );
  const worthOf = (option: Option): number =>
    shared(option.label) *
      (WORTH.label + (isNamedWhole(option.label, wish.terms) ? WORTH.whole : 0)) +
    shared(option.record) * WORTH.record +
    shared(option.section) * WORTH.section +
    (option.row && extremes.has(option.row) ? WORTH.extreme : 0) +
    (leadsOnward(option, taken) ? WORTH.onward : 0);

  const allowed = optionsOn(sight, wish)
    .filter((option) => !(option.control && barred.has(option.control)) && isInTheRunning(option))
    .filter((option) => !isSpared(option, wish) && !isRepeat(option, sight.checksum, wish, taken));
  // A form is not sent while the goal names a field that is still to be filled in.
  const isEarly = allowed.some((option) => !isButton(option) && isOutstanding(option, wish, taken));
  const options = ranked(
    allowed.filter((option) => !(isEarly && isButton(option) && option.changes)),
    worthOf,
  ).slice(0, MOST_COMPARED);
  const likeness = await likenessOf([...new Set(options.map(({ label }) => label))], wish, meaning);

  function textOf({ action, label, record, row }: Option): string {
    const note = row && extremes.get(row);
    return `${action}${record && record !== label ? ` for ${clipped(record)}` : ''}${note ? ` (${note})` : ''}`;
  }
  const twins = Map.groupBy(options, textOf);
  const listed = ranked(
    options,
    (option) => worthOf(option) + WORTH.meaning * likeness.get(option.label)!,
  ).map((option): Listed => ({
    ...option,
    text:
      textOf(option) +
      (option.section && twins.get(textOf(option))!.length > 1 ? ` under ${option.section}` : ''),
    warrant: warrantFor(option, likeness.get(option.label)!, wish, taken),
  }));
  return [...Map.groupBy(listed, ({ text }) => text).values()].map(([first]) => first!);
}

const ranked = (options: Option[], worthOf: (option: Option) => number): Option[] =>
  options
    .map((option) => ({ option, worth: worthOf(option) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ option }) => option);

/** How near each label is to the nearest of the goal's clauses. */
async function likenessOf(
  labels: string[],
  { clauses }: Wish,
  meaning: Meaning,
): Promise<Map<string, number>> {
  const scores: number[][] = [];
  for (const clause of labels.length > 0 ? clauses : [])
    scores.push(await meaning.compare(clause, labels));
  return new Map(
    labels.map((label, at) => [label, Math.max(0, ...scores.map((each) => each[at]!))]),
  );
}
