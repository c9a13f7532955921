import { WEIGHTY } from '#contract';
import type { Attempt, Warrant } from '#vocabulary';
import { isButton, type Option } from './options.ts';
import { termsOf, type Wish } from './wish.ts';

const SAME_MEANING = 0.5;
/** What ends any form or dialog, and so belongs to whatever goal filled it in. */
const ONWARD = /^(save|apply|submit|next|continue|ok|yes|done|finish|confirm|search|go)\b/i;
/** What the goal does not ask for is offered only if it is a field this near to it, or opens something. */
const RELATED = 0.25;
const OPENS = /^(edit|change|add|new|more|menu|options|settings|view|open|details)\b/i;

export const leadsOnward = ({ control, label, isBeside }: Option, taken: Attempt[]): boolean =>
  control?.role === 'button' &&
  (control.submits === true || ONWARD.test(label)) &&
  taken.some(({ changes, subject }) => changes && isBeside(subject));

/** Nothing if the option is beyond the goal. `likeness` is how near the option's label is in meaning to a clause of the goal. */
export function warrantFor(
  option: Option,
  likeness: number,
  wish: Wish,
  taken: Attempt[],
): Warrant | undefined {
  const { label, record, intent, changes, doubtful } = option;
  const presses = isButton(option);
  // "Delete account" is not asked for by a goal that only mentions an account.
  const terms = presses ? termsOf(label).slice(0, 1) : termsOf(`${label} ${record}`);
  const isSynonym =
    likeness >= SAME_MEANING && !(presses && termsOf(label).some((term) => wish.terms.has(term)));
  const asked =
    leadsOnward(option, taken) || isSynonym || terms.some((term) => wish.terms.has(term));
  if (changes && !asked && (presses || likeness < RELATED) && intent && !OPENS.test(label))
    return undefined;
  return { asked, review: changes && (doubtful || (presses && WEIGHTY.test(label))) };
}
