import type { Memory, TaskEvent } from '#vocabulary';
import { MOST_REPEATS, splitCount } from '../habits/repetition.ts';
import { phrase } from '../parsing/match.ts';
import type { Token } from '../parsing/tokens.ts';
import { times } from '../steps.ts';

const AGAIN = phrase(
  '[do (it|that)|same] again|repeat [that|it]|do (it|that)|once more|[the] same thing',
);
const OTHER = phrase(
  '[no] [i (mean|meant)|do|click|try|now] the other [one] [too|as well|instead|now]|[no] (not that|wrong) one [the other [one]]',
);

/** "Again", "three times" and "the other one": the last step, said over. */
export function recall(said: Token[], { last, it }: Memory): TaskEvent[] | undefined {
  const { tokens, count } = splitCount(said);
  const isCounted = tokens !== said;
  const isAgain =
    (tokens.length === 0 && isCounted) ||
    (AGAIN.isAll(tokens) && (isCounted || tokens[0]?.word !== 'do' || tokens.length > 2));
  if (!isAgain && !OTHER.isAll(tokens)) return undefined;

  const recalled = { last, it };
  const decline = (reason: string): TaskEvent[] => [{ type: 'plan.declined', reason, recalled }];
  if (!last) return decline('There is no earlier command to go back to.');
  if (count > MOST_REPEATS) return decline(`A command repeats at most ${MOST_REPEATS} times.`);
  if (isAgain) return [{ type: 'plan.proposed', steps: times(last, count), recalled }];
  if (!it) return decline('The last command was not about a control.');
  // Words that a routine or a model chose are still not the user's own.
  const step = { said: last.said, readings: last.readings, via: last.via, except: [it.id] };
  return [{ type: 'plan.proposed', steps: [step], recalled }];
}
