import type { Meaning } from '#contract';
import type { Attempt, Control, Warrant } from '#vocabulary';
import type { Candidate } from './advice.ts';
import { extremesIn } from './extremes.ts';
import { isButton, isNamedWhole, type Option, optionsOn } from './options.ts';
import { isRepeat, isSpared, leftOf } from './permitted.ts';
import { fittingRows } from './rows.ts';
import { clipped, type Sight } from './sight.ts';
import { tieOf } from './tie.ts';
import { isOutstanding, KEEPS } from './unfinished.ts';
import { filledWith, valuesFor } from './values.ts';
import { leadsOnward, warrantFor } from './warrant.ts';
import { termsOf, type Wish } from './wish.ts';

export interface Listed extends Option, Candidate {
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
  dealtWith: 0.2,
  extreme: 0.5,
  onward: 2.5,
  tied: 3,
  meaning: 3,
  unasked: -1,
};

/** What may be done next, the nearest to what is left of the goal first. */
export async function shortlist(circumstances: Circumstances): Promise<Listed[]> {
  const { sight, wish, taken, meaning } = circumstances;
  const extremes = extremesIn(sight, wish);
  const left = leftOf(wish, taken);
  const shared = (text: string): number =>
    [...wish.terms.intersection(new Set(termsOf(text)))].reduce(
      (sum, term) => sum + (left.has(term) ? 1 : WORTH.dealtWith),
      0,
    );
  const byWords = (option: Option): number =>
    shared(option.label) *
      (WORTH.label + (isNamedWhole(option.label, wish.terms) ? WORTH.whole : 0)) +
    shared(option.record) * WORTH.record +
    shared(option.section) * WORTH.section +
    (option.row && extremes.has(option.row) ? WORTH.extreme : 0) +
    (leadsOnward(option, taken) ? WORTH.onward : 0) +
    (option.leaning ?? 0);

  const options = fittingRows(allowed(circumstances), extremes, circumstances)
    .map((option) => ({ ...option, worth: byWords(option) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_COMPARED);
  const likeness = await likenessOf(options, wish.clauses, left, meaning);

  function textOf({ action, label, record, row }: Option): string {
    const note = row && extremes.get(row);
    return `${action}${record && record !== label ? ` for ${clipped(record)}` : ''}${note ? ` (${note})` : ''}`;
  }
  const twins = Map.groupBy(options, textOf);
  const listed = options
    .flatMap((option): Listed[] => {
      const near = likeness.get(option.label)!;
      const warrant = warrantFor(option, near, wish, taken);
      if (!warrant) return [];
      const ways = option.intent
        ? [option]
        : valuesFor(option, wish, taken).map(({ text }) => filledWith(option, text));
      const isTied =
        warrant.asked && ways.some((way) => tieOf(way, sight, wish, taken)?.parts.length);
      const isTwin = option.section && twins.get(textOf(option))!.length > 1;
      const text = textOf(option) + (isTwin ? ` under ${option.section}` : '');
      const worth =
        option.worth +
        WORTH.meaning * near +
        (isTied ? WORTH.tied : 0) +
        (option.changes && !warrant.asked ? WORTH.unasked : 0);
      return [{ ...option, text, worth, warrant }];
    })
    .sort((a, b) => b.worth - a.worth);
  return [...Map.groupBy(listed, ({ text }) => text).values()].map(([first]) => first!);
}

function allowed({ sight, wish, taken, barred }: Circumstances): Option[] {
  const options = optionsOn(sight, wish)
    .filter(({ control }) => !control || !barred.has(control))
    .filter((option) => !isSpared(option, wish) && !isRepeat(option, sight.checksum, wish, taken));
  // A form is not sent while the goal names a field that is still to be filled in.
  const isEarly = options.some(
    (option) => !isButton(option) && !option.row && isOutstanding(option, wish, taken),
  );
  // Nor is it saved before anything in it has been changed, if the goal has a value to give.
  const isBare = wish.particulars.size > 0 && !taken.some(({ changes }) => changes);
  return options.filter(
    (option) =>
      !(isButton(option) && option.changes && (isEarly || (isBare && KEEPS.test(option.label)))),
  );
}

/** How near each label is to the nearest clause of the goal that still has something left in it. */
async function likenessOf(
  options: Option[],
  clauses: string[],
  left: Set<string>,
  meaning: Meaning,
): Promise<Map<string, number>> {
  const labels = [...new Set(options.map(({ label }) => label))];
  const open = clauses.filter(
    (clause) => labels.length > 0 && termsOf(clause).some((term) => left.has(term)),
  );
  const scores: number[][] = [];
  for (const clause of open) scores.push(await meaning.compare(clause, labels));
  return new Map(
    labels.map((label, at) => [label, Math.max(0, ...scores.map((each) => each[at]!))]),
  );
}
