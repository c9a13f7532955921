import type { Attempt, Goal } from '#vocabulary';
import { SUCCESS, TROUBLE } from './evidence.ts';
import type { Option } from './options.ts';
import type { Fact, Sight } from './sight.ts';
import { KEEPS } from './unfinished.ts';
import { leadsOnward } from './warrant.ts';
import { termsOf, type Wish } from './wish.ts';

/** What shows that a goal is met, or why Sayso cannot tell. */
export type Proof = { facts: Fact[] } | { doubt: string };

const KEPT = /\b(saved|updated|applied)\b/i;
const HEDGE =
  /\b(not?|nothing|never|be|will|if|once|when|until|already|please|but|confirm|complete \w+)\b|n['’]t/i;
const ASKING = /^(find( out)?|tell me|open|show( me)?|go to)?\s*(wh(at|ich|o|en|ere)\b)?/i;

/** The first part of the goal that no step has carried out. */
export const openPartOf = ({ parts }: Wish, taken: Attempt[]): string | undefined =>
  parts.find((_, at) => !taken.some(({ tie }) => tie?.parts.includes(at)));

/** Each part was carried out, nothing else was changed, and the screen shows every effect now. */
export function proofOf(goal: Goal, wish: Wish, sight: Sight, options: Option[]): Proof {
  const changes = goal.taken.filter((each) => each.changes);
  const open = openPartOf(wish, changes);
  if (open) return { doubt: `It could not match “${open}” to a step.` };
  const extra = changes.find(({ tie }) => !tie);
  if (extra) return { doubt: `The goal does not say to ${extra.said}.` };

  const known = new Set(goal.known);
  const news = sight.facts.filter(
    ({ checksum, control }) => !known.has(checksum) && /text|heading/.test(control.role),
  );
  const trouble = news.find(({ text }) => TROUBLE.test(text) || text.endsWith('?'));
  if (trouble) return { doubt: `The screen says “${trouble.text}”.` };
  if (sight.observation.controls.some(({ obstacle }) => obstacle === 'modal'))
    return { doubt: 'A dialog is open.' };

  const facts: Fact[] = [];
  for (const change of changes) {
    const { tie, subject, said, label } = change;
    const fact = tie?.shows
      ? sight.facts.find(({ control, text }) => control.id === subject && text === tie.shows)
      : news.find((each) => change === changes.at(-1) && reports(each, label));
    if (!fact) return { doubt: `The screen does not show what came of the step to ${said}.` };
    facts.push(fact);
  }
  const unsent = changes.find((change) => isUnsent(change, changes, options));
  return unsent ? { doubt: `“${unsent.label}” may not be saved yet.` } : { facts };
}

/** A quotation answers a look-up only if it has every word that was asked about. */
export function proofOfLookUp(fact: Fact, wish: Wish): Proof {
  const shown = new Set(termsOf(fact.text));
  return termsOf(wish.text.replace(ASKING, '')).every((term) => shown.has(term))
    ? { facts: [fact] }
    : { doubt: 'The model picked that, and it lacks some of your words.' };
}

/** Whether a message says outright that what a button does has been done. */
function reports({ control, text: message }: Fact, button: string): boolean {
  const [verb] = termsOf(button);
  const own = (message.match(/\p{L}+/gu) ?? []).filter((word) => termsOf(word)[0] === verb);
  const isDone = own.some((word) => /ed$/i.test(word) || SUCCESS.test(message));
  const isKept = KEEPS.test(button) && KEPT.test(message);
  return control.role === 'text' && (isDone || isKept) && !HEDGE.test(message);
}

/** A field's form has a button that sends it, and none such was pressed afterwards. */
function isUnsent(change: Attempt, changes: Attempt[], options: Option[]): boolean {
  const senders = options.filter((option) => leadsOnward(option, [change]));
  const later = changes.slice(changes.indexOf(change) + 1);
  return (
    change.tie?.shows !== undefined &&
    senders.length > 0 &&
    !later.some(({ subject }) => senders.some(({ control }) => control?.id === subject))
  );
}
