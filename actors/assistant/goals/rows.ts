import type { Attempt, Control } from '#vocabulary';
import { listsIn } from './lists.ts';
import type { Option } from './options.ts';
import { leftOf } from './permitted.ts';
import type { Sight } from './sight.ts';
import { termsOf, type Wish } from './wish.ts';

/**
 * Of the like buttons in a list's rows, keeps those in the rows that the goal can mean. Where its
 * words do not single one out, they are `doubtful`: a model must not settle that unasked.
 */
export function fittingRows(
  options: Option[],
  extremes: Map<Control, string>,
  { sight, wish, taken }: { sight: Sight; wish: Wish; taken: Attempt[] },
): Option[] {
  const left = leftOf(wish, taken);
  const isIncomplete = listsIn(sight, wish).some(({ incomplete }) => incomplete);
  const mustBeExtreme = wish.compares && (extremes.size > 0 || isIncomplete);
  const wordsFor = ({ record }: Option): string[] => [
    ...left.intersection(new Set(termsOf(record))),
  ];
  const inRows = options.filter(({ row, changes }) => row && changes);

  const kept = [...Map.groupBy(inRows, ({ action }) => action).values()].flatMap((alike) => {
    const running = mustBeExtreme ? alike.filter(({ row }) => extremes.has(row!)) : alike;
    const byWords = [...Map.groupBy(running, (option) => wordsFor(option).join()).values()].map(
      (rivals) => ({ rivals, words: new Set(wordsFor(rivals[0]!)) }),
    );
    // "The lamp and the rug" means two rows, but "the paper lamp" does not also mean every lamp.
    return byWords
      .filter(
        ({ words }) =>
          !byWords.some((other) => other.words !== words && words.isSubsetOf(other.words)),
      )
      .flatMap(({ rivals }) =>
        rivals.map((option) => ({ ...option, doubtful: !wish.isPlural && rivals.length > 1 })),
      );
  });
  return [...options.filter(({ row, changes }) => !row || !changes), ...kept];
}
