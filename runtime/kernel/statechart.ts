import { setup } from 'xstate';
import { targetOf } from '#contract';
import type { Status, TaskEvent, Utterance } from '#vocabulary';
import { agentApproves, agentPeeks, agentQueues, agentTrespasses } from './agents.ts';
import { consulting, mayConverse, notice, pose } from './consulting.ts';
import { breakOff, completion, finishStep, type Progress, switchMode } from './progress.ts';
import { choosing, counted, goesOn, oversteps, setGoal, surveying } from './pursuing.ts';
import { idleGuess, mayRecall, miss, recalling } from './recalling.ts';
import { CANCELLED, confirmed, needsReview } from './review.ts';
import { teach, teaching } from './teaching.ts';
import { type Arguments, end, to } from './transitions.ts';

/** The budget for opening, scrolling and paging on the way to one target. */
const MOST_MOVES = 80;
const MOST_RETRIES = 8;

const chart = setup({
  types: { context: {} as Progress, events: {} as TaskEvent, input: {} as Utterance },
});

/** Input may be on its way, so its fate must be recorded before the task ends. */
const abandon = <Event extends TaskEvent>(status: Status, message: string) => ({
  ...end<Event>(status, message),
  target: 'abandoning',
});

const lookAgain = ({ retries, reach }: Progress): Partial<Progress> => ({
  // What is still to appear will do so on the page, not around it.
  reach: reach === 'desktop' || reach === 'pixels' ? 'named' : reach,
  observation: undefined,
  current: undefined,
  retries: retries + 1,
});

/** What the previous step opened may still be on its way. */
const mayStillAppear = ({ context }: Arguments<TaskEvent>): boolean =>
  context.retries < MOST_RETRIES &&
  context.trail.length === 0 &&
  (context.done.length > 0 || context.observation?.busy === true);

const needsNoCheck = ({ context: { utterance, steps, current } }: Arguments<TaskEvent>): boolean =>
  utterance.unchecked === true && steps.length === 1 && current?.move.purpose === 'finish';

function afterMove(progress: Progress, verified: boolean): Partial<Progress> {
  if (!progress.current) return {};
  const { move } = progress.current;
  if (move.purpose !== 'finish') return { trail: [...progress.trail, move], current: undefined };
  const message = verified
    ? `Done: ${move.summary}.`
    : `Sent, with no effect seen: ${move.summary}.`;
  const subject = move.subject ?? targetOf(move.action)?.id;
  return finishStep(progress, { message, verified, subject });
}

const seen = to<Extract<TaskEvent, { type: 'surface.observed' }>>(
  undefined,
  (_, { observation }) => ({ observation }),
);

/**
 * One task's life. It holds no clock, id or effect: `requestOf` reads from each state what is
 * wanted next, and everything that happens comes back as an event.
 */
export const statechart = chart.createMachine({
  id: 'task',
  context: ({ input }) => ({
    utterance: input,
    question: input.to && { to: input.to, question: input.text },
    steps: [],
    done: [],
    reach: 'named',
    trail: [],
    retries: 0,
  }),
  initial: 'queued',
  on: {
    'stop.requested': end('stopped', 'Stopped.'),
    'deadline.expired': end('failed', 'That took too long, so it was given up.'),
    'actor.failed': end('failed'),
    'secret.noticed': to(undefined, () => ({ secret: true })),
  },
  states: {
    queued: {
      on: {
        'task.started': [
          {
            guard: ({ context }) => context.utterance.text.trim() === '',
            ...end('refused', 'No speech was heard.'),
          },
          { guard: ({ context }) => context.question !== undefined, target: 'consulting' },
          to('glancing', (_, { reviewWaits }) => ({ reviewWaits })),
        ],
        'history.erased': to('ending', (_, { tasks }) => ({
          ending:
            tasks > 0
              ? { status: 'answered', message: 'Forgotten.' }
              : { status: 'refused', message: 'There is nothing to forget.' },
        })),
      },
    },

    glancing: {
      on: {
        'surface.observed': [agentPeeks, { ...seen, target: 'planning' }],
        'surface.unavailable': 'planning',
      },
    },

    planning: {
      on: {
        'plan.proposed': to('deciding', ({ observation, switched }, { steps, recalled }) => {
          // A partial glance was chosen by the utterance's words, which may not be the step's.
          const sameWords =
            steps.length === 1 && !recalled.last && !recalled.pending && !steps[0]?.via;
          const usable =
            !observation?.partial ||
            (sameWords && !recalled.it && !recalled.history && !steps[0]?.numbered);
          const { it, history, mode } = recalled;
          const goal = recalled.pending?.goal;
          const known = { it, goal, history, recalled: history, mode: switched ? undefined : mode };
          return { ...known, steps, observation: usable ? observation : undefined };
        }),
        'question.posed': pose,
        'question.noticed': notice,
        'goal.set': setGoal,
        'teaching.offered': teach,
        'approval.granted': agentApproves,
        'plan.declined': miss(),
        'mode.lapsed': to(undefined, () => ({ switched: true })),
        'approval.denied': end('refused', CANCELLED),
        'question.answered': end('answered'),
      },
    },

    consulting,
    teaching,
    recalling,
    surveying,
    choosing,

    deciding: {
      always: [
        goesOn,
        {
          guard: ({ context }) => context.steps.length === 0,
          ...to('ending', (progress) => ({ ending: completion(progress) })),
        },
        {
          guard: ({ context }) => context.trail.length >= MOST_MOVES,
          ...end('failed', `It was still out of reach after ${MOST_MOVES} moves.`),
        },
        { guard: ({ context }) => context.observation !== undefined, target: 'grounding' },
        { target: 'looking' },
      ],
    },

    looking: {
      on: {
        'surface.observed': [
          agentPeeks,
          {
            guard: ({ context: { meantFor }, event }) =>
              meantFor !== undefined && meantFor !== event.observation.document,
            ...end('refused', 'The page or window changed first, so nothing was done there.'),
          },
          { ...seen, target: 'grounding' },
        ],
        'surface.unavailable': [
          // The step that keeps numbers up to date has no words, and no reason to fail.
          {
            guard: ({ context }) => context.steps[0]?.said === '',
            ...to('deciding', (progress) => switchMode(progress, {})),
          },
          end('refused'),
        ],
      },
    },

    grounding: {
      on: {
        'look.widened': to('looking', (_, { reach }) => ({ reach })),
        'target.resolved': to('weighing', ({ observation, origin }, { move }) => ({
          origin: origin ?? observation,
          current: observation && { move, before: observation },
        })),
        'target.satisfied': [
          idleGuess,
          to('deciding', (progress, { message, subject }) =>
            finishStep(progress, { message, subject, verified: true }),
          ),
        ],
        'mode.changed': [
          {
            guard: ({ context, event }) => context.utterance.dryRun && event.message !== undefined,
            ...end('answered', 'Would change what words mean, or what is drawn over the screen.'),
          },
          to('deciding', (progress, event) => switchMode(progress, event)),
        ],
        'target.ambiguous': to('ending', (progress, { question, offers }) => ({
          pending: {
            kind: 'question',
            document: documentOf(progress),
            steps: progress.steps,
            offers,
            goal: progress.goal,
          },
          ending: breakOff(progress, {
            status: 'asked',
            message: question,
            choices: offers.map(({ label }, index) => ({ number: index + 1, label })),
          }),
        })),
        'target.missing': [{ guard: mayStillAppear, ...to('looking', lookAgain) }, miss()],
        'question.answered': end('answered'),
      },
    },

    weighing: {
      always: [
        agentTrespasses,
        agentQueues,
        ...oversteps,
        {
          guard: ({ context }) => context.utterance.dryRun,
          ...to('ending', ({ current }) => ({
            ending: { status: 'answered', message: `Would ${current?.move.summary}.` },
          })),
        },
        {
          guard: ({ context }) => !!context.current && needsReview(context, context.current.move),
          target: 'reviewing',
        },
        { target: 'intending' },
      ],
    },

    reviewing: {
      on: {
        'approval.requested': to('ending', (progress, { question }) => ({
          pending: {
            kind: 'review',
            document: documentOf(progress),
            steps: confirmed(progress),
            offers: [],
            goal: progress.goal,
          },
          ending: breakOff(progress, { status: 'needs_approval', message: question }),
        })),
      },
    },

    intending: {
      on: {
        'action.intended': to('acting', (progress) => ({
          goal: counted(progress),
          observation: undefined,
          acted: true,
          meantFor: undefined,
        })),
      },
    },

    acting: {
      on: {
        'action.delivered': [
          { guard: needsNoCheck, ...to('deciding', (progress) => afterMove(progress, false)) },
          { target: 'verifying' },
        ],
        'action.refused': [
          {
            guard: ({ context, event }) => event.stale && context.retries < MOST_RETRIES,
            ...to('looking', (progress) => ({
              ...lookAgain(progress),
              // Once Sayso has acted, it may itself be the reason for a new page.
              meantFor:
                progress.done.length + progress.trail.length === 0
                  ? progress.current?.before.document
                  : undefined,
            })),
          },
          end('refused'),
        ],
        'action.unknown': end('unknown'),
        'stop.requested': abandon('stopped', 'Stopped. The last action may have been sent.'),
        'deadline.expired': abandon('unknown', 'No answer came. The action may have been sent.'),
        'actor.failed': abandon('unknown', 'Contact was lost. The action may have been sent.'),
      },
    },

    abandoning: { on: { 'action.unknown': 'ending', '*': {} } },

    verifying: {
      on: {
        'surface.observed': seen,
        'outcome.confirmed': to('deciding', (progress) => afterMove(progress, true)),
        'outcome.unverifiable': to('deciding', (progress) => afterMove(progress, false)),
        'outcome.contradicted': [
          {
            guard: ({ context }) => context.current?.move.purpose === 'finish',
            ...end('failed'),
          },
          to('deciding', (progress) => afterMove(progress, false)),
        ],
        'deadline.expired': end('unknown', 'The action was sent, but checking it took too long.'),
        'actor.failed': end('unknown', 'The action was sent, but could not be checked.'),
      },
    },

    ending: { always: [mayRecall, mayConverse], on: { 'task.ended': 'ended', '*': {} } },
    ended: { type: 'final' },
  },
});

const documentOf = ({ observation }: Progress): string => observation?.document ?? '';
