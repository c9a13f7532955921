import { changeMeant } from '#contract';
import type { Change, History, Move, Observation, Status, Step } from '#vocabulary';
import { changeOf } from './change.ts';

const MOST_CHANGES = 100;
const EMPTY: History = { done: [], undone: [] };

/** The part of a task's `Progress` that tells what its current step has done. */
interface StepUnderWay {
  steps: Step[];
  trail: Move[];
  current?: { move: Move; before: Observation };
  origin?: Observation;
  observation?: Observation;
  history?: History;
  ending?: { status: Status };
}

/** The history once the step under way has `finished`, or has broken off. */
export function historyAfter(progress: StepUnderWay, finished: boolean): History | undefined {
  const { steps, trail, current, origin, observation: after, history } = progress;
  const maybeSent = finished || /^(failed|unknown|stopped)$/.test(progress.ending?.status ?? '');
  const moves = [...trail, ...(current && maybeSent ? [current.move] : [])];
  const last = moves.at(-1);
  if (!last || !origin || !moves.some(({ purpose, commits }) => commits || purpose === 'finish'))
    return history;

  const screens = [origin, current?.before ?? origin];
  const change = changeOf({ moves, screens, after });
  const intent = steps[0]?.readings[last.reading ?? 0];
  const { done, undone } = history ?? EMPTY;
  const added = change ? [change] : [];
  if (!finished || intent?.kind !== 'undo')
    return change ? { done: [...done, change], undone: [] } : history;

  const reversed = changeMeant(intent, history);
  const others = (changes: Change[]): Change[] => changes.filter((each) => each !== reversed);
  const opposite = added.map((each) => ({ ...each, summary: reversed?.summary ?? each.summary }));
  return intent.verb === 'redo'
    ? { done: [...done, ...opposite], undone: others(undone) }
    : { done: others(done), undone: [...undone, ...opposite] };
}

/** The whole history, with the end that a task `recalled` replaced by what it `left`. */
export function spliced(whole = EMPTY, recalled = EMPTY, left = recalled): History {
  const joined = (list: keyof History): Change[] =>
    [
      ...whole[list].slice(0, Math.max(0, whole[list].length - recalled[list].length)),
      ...left[list],
    ].slice(-MOST_CHANGES);
  // After something new, what was undone before it cannot be redone.
  const isNew = left.undone.length === 0 && recalled.undone.length === 0 && left !== recalled;
  return { done: joined('done'), undone: isNew ? [] : joined('undone') };
}

/** The controls that a look must include for these changes to be checked. */
export const controlsIn = ({ done, undone } = EMPTY): (string | undefined)[] =>
  [...done, ...undone].flatMap((change) => [
    'id' in change ? change.id : undefined,
    change.kind === 'state' ? change.displaced?.id : undefined,
  ]);
