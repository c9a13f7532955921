import type { EventOf, TaskEvent } from '#vocabulary';
import { breakOff, type Ending, type Progress } from './progress.ts';
import { type Arguments, end, to } from './transitions.ts';

const MOST_ACTIONS = 30;
export const GOAL_MS = 120_000;
const MOST_WAITS = 12;

const afresh = { observation: undefined, reach: 'everything', retries: 0 } as const;

export const setGoal = [
  {
    guard: ({ context }: Arguments<EventOf<'goal.set'>>) => context.utterance.dryRun,
    ...end<EventOf<'goal.set'>>('answered', 'Would work towards that, a step at a time.'),
  },
  to<EventOf<'goal.set'>>('surveying', (_, { goal: text }) => ({
    ...afresh,
    goal: { text, taken: [], actions: 0, known: [] },
  })),
];

/** A goal's step is done, so it is time to look again. */
export const goesOn = {
  guard: ({ context }: Arguments<TaskEvent>) =>
    context.goal !== undefined && context.steps.length === 0,
  ...to<TaskEvent>('surveying', () => afresh),
};

/** What ends a goal between the choice of a move and its input. */
export const oversteps = [
  {
    guard: ({ context }: Arguments<TaskEvent>) => (context.goal?.actions ?? 0) >= MOST_ACTIONS,
    ...end('failed', `The goal was not reached in ${MOST_ACTIONS} actions.`),
  },
  {
    guard: ({ context: { steps, current } }: Arguments<TaskEvent>) =>
      steps[0]?.warrant?.asked === false && current?.move.risk !== undefined,
    ...to<TaskEvent>('ending', (progress) => ({
      ending: breakOff(progress, {
        status: 'refused',
        message: `The model chose to ${progress.current?.move.summary}, which the goal does not ask for. That was not done.`,
      }),
    })),
  },
];

export const counted = ({ goal }: Progress): Progress['goal'] =>
  goal && { ...goal, actions: goal.actions + 1 };

type Seen = EventOf<'surface.observed'>;

export const surveying = {
  on: {
    'surface.observed': to<Seen>('choosing', (_, { observation }) => ({ observation })),
    'surface.unavailable': end<EventOf<'surface.unavailable'>>('refused'),
  },
};

type Reached = EventOf<'goal.reached'>;
type Unproven = EventOf<'goal.unproven'>;

/** All that was done, also before the last "confirm", with no claim that it was what was wanted. */
function account(progress: Progress, { evidence, reason }: Unproven): Ending {
  const { goal, done } = progress;
  const earlier = goal?.taken
    .slice(0, goal.taken.length - done.length)
    .flatMap(({ changes, said }) => (changes ? said : []));
  const message = [
    earlier?.length && `Before that: ${earlier.join('; ')}.`,
    evidence && `The screen shows “${evidence}”.`,
    `Sayso cannot tell whether that meets the goal. ${reason}`,
  ];
  return breakOff(progress, { status: 'delivered', message: message.filter(Boolean).join(' ') });
}

export const choosing = {
  always: {
    guard: ({ context }: Arguments<TaskEvent>) =>
      context.observation?.busy === true && context.retries < MOST_WAITS,
    ...to<TaskEvent>('surveying', ({ retries }) => ({ retries: retries + 1 })),
  },
  on: {
    // The model may have taken seconds, so the step is grounded on a new look.
    'goal.chosen': to<EventOf<'goal.chosen'>>('deciding', ({ goal }, { step, attempt, known }) => ({
      ...afresh,
      reach: 'named',
      steps: [step],
      goal: goal && { ...goal, taken: [...goal.taken, attempt], known: known ?? goal.known },
    })),
    'goal.reached': [
      {
        guard: ({ context, event }: Arguments<Reached>) =>
          context.observation?.controls.some(({ id }) => id === event.subject) === true,
        ...to<Reached>('ending', (progress, { evidence }) => ({
          ending: breakOff(progress, {
            status: progress.goal?.taken.some(({ changes }) => changes) ? 'verified' : 'answered',
            message: `The screen shows: ${evidence}`,
          }),
        })),
      },
      end<Reached>('failed', 'The goal was said to be reached, but the screen does not show it.'),
    ],
    'goal.unproven': to<Unproven>('ending', (progress, event) => ({
      ending: account(progress, event),
    })),
    'goal.blocked': end<EventOf<'goal.blocked'>>('refused'),
    'goal.abandoned': end<EventOf<'goal.abandoned'>>('failed'),
    'deadline.expired': end<EventOf<'deadline.expired'>>(
      'failed',
      `The goal was not reached in ${GOAL_MS / 1000} seconds.`,
    ),
  },
};
