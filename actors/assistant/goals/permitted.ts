import type { Attempt } from '#vocabulary';
import type { Option } from './options.ts';
import { termsOf, type Wish } from './wish.ts';

const MAY_RECUR = /^(next|continue|save|ok|apply|(load|show) more)\b/i;

export const titleOf = ({ record }: Pick<Option, 'record'>): string => record.split(', ')[0]!;

/** What the goal says to leave alone. */
export const isSpared = (option: Option, { spared, terms }: Wish): boolean =>
  [option.label, titleOf(option)].some((name) => {
    const own = termsOf(name).filter((term) => !terms.has(term));
    const isHalfIn = (words: string[]) =>
      own.filter((term) => words.includes(term)).length * 2 >= own.length;
    return own.length > 0 && spared.some(isHalfIn);
  });

/** Nothing is tried twice on one screen, and nothing is changed twice. */
export function isRepeat(option: Option, screen: number, wish: Wish, taken: Attempt[]): boolean {
  const { said, label, control, changes, record } = option;
  const left = leftOf(wish, taken);
  const isAlsoMeant = wish.isPlural || termsOf(record).some((term) => left.has(term));
  const sinceChange = taken.slice(taken.findLastIndex((earlier) => earlier.changes) + 1);
  return taken.some((earlier) => {
    if (earlier.said === said && earlier.screen === screen) return true;
    if (!changes)
      return (
        earlier.said === said &&
        sinceChange.includes(earlier) &&
        !/^(scroll|click "next)/i.test(said) &&
        control?.role !== 'columnheader'
      );
    if (!earlier.changes) return false;
    if (MAY_RECUR.test(label))
      return earlier === taken.at(-1) && earlier.said === said && /^(save|apply)/i.test(label);
    const isSameControl =
      earlier.subject === control?.id && (earlier.label === label || !!control?.options);
    const isLikeButton = record !== '' && earlier.label === label;
    return isSameControl || (isLikeButton && (earlier.said === said || !isAlsoMeant));
  });
}

/** The goal's terms that no step has dealt with. */
export const leftOf = ({ terms }: Wish, taken: Attempt[]): Set<string> =>
  terms.difference(
    new Set(taken.filter(({ changes }) => changes).flatMap(({ said }) => termsOf(said))),
  );
