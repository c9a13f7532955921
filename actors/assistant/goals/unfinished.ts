import type { Attempt } from '#vocabulary';
import { isNamedWhole, type Option } from './options.ts';
import { leftOf, titleOf } from './permitted.ts';
import type { Fact } from './sight.ts';
import { termsOf, type Wish } from './wish.ts';

export const KEEPS = /^(save|apply|update)\b/i;

/** The goal names the option outright, and no step has dealt with that. */
export function isOutstanding(option: Option, wish: Wish, taken: Attempt[]): boolean {
  const left = leftOf(wish, taken);
  const { changes, label, intent } = option;
  const names = [label, intent?.kind === 'set' ? intent.value : ''];
  const isForNamedRow = isNamedWhole(titleOf(option), left) && isNamedWhole(label, wish.terms);
  return changes && (isForNamedRow || names.some((name) => isNamedWhole(name, left)));
}

/**
 * Whether the goal is plainly not reached yet, whatever a model may think. Small models declare
 * success after any step.
 */
export function isUnfinished(
  options: Option[],
  facts: Fact[],
  wish: Wish,
  taken: Attempt[],
): boolean {
  if (wish.isLookUp) return false;
  const last = taken.findLast(({ changes }) => changes);
  if (!last && !wish.onlyOpens) return true;
  const isUnsaved =
    last?.said.startsWith('click') === false &&
    options.some(
      ({ control, label, isBeside }) =>
        control?.role === 'button' && KEEPS.test(label) && isBeside(last.subject),
    );
  const texts = [...taken.map(({ said }) => said), ...facts.map(({ text }) => text)];
  const seen = new Set(texts.flatMap(termsOf));
  return (
    isUnsaved ||
    !wish.particulars.isSubsetOf(seen) ||
    options.some((option) => isOutstanding(option, wish, taken))
  );
}
