import { isDeepStrictEqual } from 'node:util';
import { assign, setup, type SnapshotFrom } from 'xstate';
import { MOST_REPLANS, MOST_RESEARCH_STEPS } from '#contract';
import type { EventOf, TaskEvent } from '#vocabulary';
import {
  authorityNeeded,
  changeSteps,
  type Dossier,
  msLeft,
  openTopics,
  pendingIn,
  stepsLeft,
} from './dossier.ts';
import { afterEvaluation } from './evaluate.ts';

const chart = setup({
  types: { context: {} as Dossier, events: {} as TaskEvent, input: {} as Dossier['request'] },
});

/** A transition that changes what the task knows. */
const to = <Event extends TaskEvent>(
  target: string | undefined,
  change: (dossier: Dossier, event: Event) => Partial<Dossier>,
) => ({
  target: target && `#research.${target}`,
  actions: assign<Dossier, Event, undefined, TaskEvent, never>(({ context, event }) =>
    change(context, event),
  ),
});

const when = (holds: (dossier: Dossier) => boolean, target: string) => ({
  guard: ({ context }: { context: Dossier }) => holds(context),
  target,
});

/** A step that is broken off waits again. Its receipt stays spent. */
const breakOff = (dossier: Dossier): Partial<Dossier> => ({
  steps: changeSteps(
    dossier,
    ({ state }) => state === 'running' && { state: 'pending', page: undefined },
  ),
});

const cut = <Event extends TaskEvent>(cutShort: Dossier['cutShort']) =>
  to<Event>('concluding', (dossier, event) => ({
    ...breakOff(dossier),
    cutShort,
    notes: 'reason' in event ? [...dossier.notes, event.reason] : dossier.notes,
  }));

/** What may happen to a task while it waits for an actor. */
const interruptions = {
  'stop.requested': cut<EventOf<'stop.requested'>>('stopped'),
  'deadline.expired': cut<EventOf<'deadline.expired'>>('deadline'),
  'actor.failed': cut<EventOf<'actor.failed'>>('internal'),
  'time.spent': to<EventOf<'time.spent'>>(undefined, ({ spentMs }, { ms }) => ({
    spentMs: spentMs + ms,
  })),
  'research.paused': to<EventOf<'research.paused'>>('paused', (dossier, { by }) => ({
    ...breakOff(dossier),
    pausedBy: by,
  })),
};

const hasWork = (dossier: Dossier): boolean =>
  pendingIn(dossier).length > 0 && stepsLeft(dossier) > 0;

const lacksAuthority = (dossier: Dossier): boolean =>
  hasWork(dossier) && !isDeepStrictEqual(authorityNeeded(dossier), dossier.granted);

const mayReplan = (dossier: Dossier): boolean =>
  openTopics(dossier).length > 0 &&
  dossier.plans <= MOST_REPLANS &&
  stepsLeft(dossier) > 0 &&
  !dossier.exhausted;

/**
 * One research task's life. Like a command's, it holds no clock, id or effect. No state leads to
 * the executor, so nothing that a task reads can cause input.
 */
export const statechart = chart.createMachine({
  id: 'research',
  context: ({ input }) => ({
    request: input,
    topics: [],
    steps: [],
    plans: 0,
    receiptsIssued: 0,
    receiptsSpent: 0,
    spentMs: 0,
    evidence: [],
    notes: [],
  }),
  initial: 'deciding',
  states: {
    deciding: {
      always: [
        { guard: ({ context }) => msLeft(context) <= 0 && !context.draft, ...cut('deadline') },
        when(({ plans }) => plans === 0, 'planning'),
        when(lacksAuthority, 'proposing'),
        when(
          (dossier) => hasWork(dossier) && pendingIn(dossier).some(({ receipt }) => !receipt),
          'issuing',
        ),
        when(hasWork, 'starting'),
        when(mayReplan, 'planning'),
        when(({ evidence, draft }) => evidence.length > 0 && !draft, 'drafting'),
        { target: 'concluding' },
      ],
    },

    planning: {
      on: {
        ...interruptions,
        'research.planned': to('deciding', (dossier, { topics, steps, notes }) => {
          const planned = dossier.steps.filter(({ state }) => state !== 'skipped').length;
          const added = steps.slice(0, Math.min(MOST_RESEARCH_STEPS - planned, stepsLeft(dossier)));
          return {
            topics: dossier.plans === 0 ? topics : dossier.topics,
            steps: [
              ...dossier.steps,
              ...added.map((step) => ({ ...step, state: 'pending' as const })),
            ],
            plans: dossier.plans + 1,
            exhausted: added.length === 0,
            notes: [...dossier.notes, ...notes],
          };
        }),
      },
    },

    proposing: {
      on: { 'authority.requested': to('awaiting', (_, { authority }) => ({ wanted: authority })) },
    },

    awaiting: {
      on: {
        'authority.granted': to('deciding', ({ wanted }) => ({
          granted: wanted,
          wanted: undefined,
        })),
        'authority.denied': cut('denied'),
        'stop.requested': cut('stopped'),
      },
    },

    issuing: {
      on: {
        'receipts.issued': to('deciding', (dossier, { receipts }) => ({
          receiptsIssued: dossier.receiptsIssued + receipts.length,
          steps: changeSteps(dossier, ({ number }) => {
            const issued = receipts.find(({ step }) => step === number);
            return issued && { receipt: issued.receipt };
          }),
        })),
      },
    },

    starting: {
      on: {
        'step.started': {
          guard: ({ context, event }) =>
            pendingIn(context).some(
              ({ number, receipt }) => number === event.step && receipt === event.receipt,
            ),
          ...to<EventOf<'step.started'>>('working', (dossier, { step, receipt, url }) => ({
            spending: receipt,
            receiptsSpent: dossier.receiptsSpent + 1,
            steps: changeSteps(
              dossier,
              ({ number }) =>
                number === step && { state: 'running', receipt: undefined, page: url },
            ),
          })),
        },
      },
    },

    working: {
      on: {
        ...interruptions,
        'step.observed': to('evaluating', (_, observation) => ({ observation })),
        'step.failed': to('evaluating', (_, observation) => ({ observation })),
      },
    },

    evaluating: { on: { 'step.evaluated': to('deciding', afterEvaluation) } },

    drafting: {
      on: {
        ...interruptions,
        'report.drafted': to('deciding', (dossier, { assertions, notes }) => ({
          draft: assertions,
          notes: [...dossier.notes, ...notes],
        })),
      },
    },

    paused: {
      on: {
        'research.resumed': to('deciding', () => ({ pausedBy: undefined })),
        'stop.requested': cut('stopped'),
      },
    },

    concluding: { on: { 'research.concluded': to('ending', (_, conclusion) => ({ conclusion })) } },
    ending: { on: { 'task.ended': 'ended' } },
    ended: { type: 'final' },
  },
});

export type ResearchTask = SnapshotFrom<typeof statechart>;
