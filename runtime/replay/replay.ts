import { isDeepStrictEqual } from 'node:util';
import type { TaskEvent } from '#vocabulary';
import { type Request, requestOf } from '../kernel/request.ts';
import { evolve, fold, type Task } from '../kernel/task.ts';
import { decisionsOf } from './decisions.ts';
import { isConcealed, type Recording, type Turn } from './recording.ts';
import type { Understudy } from './understudy.ts';

/** One turn, played again. */
export interface Beat {
  turn: Turn;
  /** The task as it stood before the turn. */
  task: Task;
  /** What today's code does instead, if that differs. */
  divergence?: { who: string; today: TaskEvent[] };
}

const ACTORS = {
  look: 'the Surface',
  plan: 'the planner',
  ground: 'grounding',
  act: 'the executor',
  verify: 'the verifier',
  consult: 'the consultant',
  choose: 'the assistant',
  recall: 'the learner',
  teach: 'the learner',
};

/** These come from outside the task, at any moment, so no code could predict them. */
const ACCIDENTS = new Set<TaskEvent['type']>([
  'stop.requested',
  'deadline.expired',
  'actor.failed',
]);

export const isAccident = ({ events }: Turn): boolean =>
  events.every(({ type }) => ACCIDENTS.has(type));

/**
 * Folds a recording through today's statechart, and puts each request to the understudies in turn.
 * Nothing here can send input. It ends with the first beat that diverges.
 */
export async function* replay(
  recording: Recording,
  understudies: Understudy[],
): AsyncGenerator<Beat> {
  const [opening, ...turns] = recording.turns;
  const concealed = isConcealed(recording);
  let task = fold(opening?.events ?? []);
  yield { turn: opening!, task };

  for (const turn of turns) {
    const request = requestOf(task);
    const moved = turn.events.reduce(evolve, task).value !== task.value;
    if (!isAccident(turn) && !fitsChart(turn, request, moved, concealed)) {
      const today = request?.to === 'journal' ? [request.body] : [];
      return yield { turn, task, divergence: { who: 'the kernel', today } };
    }

    // Today's answer goes on in place of the old, so that each actor gets today's request.
    let today = turn.events;
    if (request && request.to !== 'journal' && !isAccident(turn) && !concealed) {
      for (const understudy of understudies) {
        today = (await understudy(request, turn.events).catch(failure)) ?? today;
        if (today === turn.events || agree(turn.events, today)) continue;
        return yield { turn, task, divergence: { who: ACTORS[request.to], today } };
      }
    }
    yield { turn, task };
    task = today.reduce(evolve, task);
  }
}

export async function firstDivergence(
  recording: Recording,
  understudies: Understudy[],
): Promise<Beat | undefined> {
  for await (const beat of replay(recording, understudies)) if (beat.divergence) return beat;
  return undefined;
}

/** Whether the kernel would still have asked for this turn, and would still move on after it. */
function fitsChart(
  turn: Turn,
  request: Request | undefined,
  moved: boolean,
  concealed: boolean,
): boolean {
  if (request?.to !== 'journal') return moved && turn.answer === (request !== undefined);
  return concealed
    ? turn.events[0]?.type === request.body.type
    : agree(turn.events, [request.body]);
}

export const failure = ({ message }: Error): TaskEvent[] => [
  { type: 'actor.failed', reason: message },
];

export const agree = (recorded: TaskEvent[], today: TaskEvent[]): boolean =>
  isDeepStrictEqual(decisionsOf(recorded), decisionsOf(today));
