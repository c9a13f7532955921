import type { RecallRequest } from '#contract';
import type { EventOf, TaskEvent } from '#vocabulary';
import type { Progress } from './progress.ts';
import { type Arguments, end, to } from './transitions.ts';

/** Ends the task for words that lead nowhere, unless the phrasebook knows better. */
export const miss = <Event extends EventOf<'plan.declined' | 'target.missing'>>() => {
  const { target, actions } = end<Event>('refused');
  // A control that was found, and is disabled or cannot take the value, was still what was meant.
  const noted = to<Event>(undefined, (_, event) => ({
    missed: !('candidates' in event) || event.candidates.length === 0,
  }));
  return { target, actions: [actions, noted.actions] };
};

/** Only words of the user's own, said just now as one command, may mean something else. */
const isWholeMiss = ({ missed, steps, done, mode, switched }: Progress): boolean =>
  missed === true &&
  done.length === 0 &&
  !switched &&
  mode?.kind !== 'dictation' &&
  steps.filter(({ said }) => said !== '').length <= 1 &&
  !steps.some(({ via, among, approved, except }) => via || among || approved || except);

/** Before a miss or a question ends the task, the phrasebook is asked, once for each step. */
export const mayRecall = {
  guard: ({ context }: Arguments<TaskEvent>): boolean =>
    context.utterance.phrasebook === true &&
    !context.secret &&
    !context.goal &&
    context.sought !== context.done.length &&
    (context.ending?.status === 'asked' || isWholeMiss(context)),
  ...to<TaskEvent>('recalling', ({ done }) => ({ sought: done.length })),
};

type Satisfied = EventOf<'target.satisfied'>;

/** A guess that needs no input is never put to the user, so it must not pass for what was meant. */
export const idleGuess = {
  guard: ({ context: { steps, acted } }: Arguments<Satisfied>): boolean =>
    !acted && steps.length === 1 && steps[0]?.via?.match === 'doubtful',
  ...to<Satisfied>('ending', ({ steps: [step] }, { message }) => ({
    ending: {
      status: 'refused',
      message: `Nothing was done. If you meant “${step?.via?.title ?? step?.said}”: ${message}`,
    },
  })),
};

const afresh = { ending: undefined, pending: undefined, missed: undefined };

export const recalling = {
  on: {
    'phrase.recalled': to<EventOf<'phrase.recalled'>>('planning', (_, { phrase }) => ({
      ...afresh,
      phrase,
      steps: [],
      reach: 'named',
      trail: [],
      origin: undefined,
      retries: 0,
    })),
    'choice.recalled': to<EventOf<'choice.recalled'>>('deciding', ({ steps }, { key, via }) => ({
      ...afresh,
      steps: steps.map((step, index) =>
        index === 0 ? { ...step, among: [...(step.among ?? []), key], via: step.via ?? via } : step,
      ),
    })),
    'phrase.unknown': to<EventOf<'phrase.unknown'>>('ending', ({ ending }, { hidden }) => ({
      ending: ending && hidden ? { ...ending, message: `${ending.message} ${hidden}` } : ending,
    })),
    // The task already has its answer.
    'deadline.expired': 'ending',
    'actor.failed': 'ending',
  },
};

export function recallOf({ utterance, steps, pending, observation }: Progress): RecallRequest {
  const screen = observation && { title: observation.title, url: observation.url };
  const asked = pending && { said: steps[0]?.said ?? '', offers: pending.offers };
  return { said: utterance.text, ...asked, via: steps[0]?.via, screen, dryRun: utterance.dryRun };
}
