import { initialTransition, transition } from 'xstate';
import { RESEARCH_ORDERS, type ResearchOrder } from '#contract';
import type { TaskEvent } from '#vocabulary';
import type { Chart } from '../stream.ts';
import { type ActorRequest, requestOf } from './request.ts';
import { type ResearchTask, statechart } from './statechart.ts';

const evolve = (task: ResearchTask, event: TaskEvent): ResearchTask =>
  transition(statechart, task, event)[0];

export const RESEARCH: Chart<ResearchTask, ActorRequest> = {
  evolve,
  requestOf,
  fold([first, ...rest]) {
    if (first?.type !== 'research.requested') throw new Error('That is not a research task.');
    return rest.reduce(evolve, initialTransition(statechart, first)[0]);
  },
};

export const EVENT_OF: Record<ResearchOrder, TaskEvent> = {
  authorise: { type: 'authority.granted' },
  deny: { type: 'authority.denied' },
  pause: { type: 'research.paused', by: 'user' },
  resume: { type: 'research.resumed' },
  stop: { type: 'stop.requested' },
};

/** The orders that the statechart would take now. */
export const offersOf = (task: ResearchTask): ResearchOrder[] =>
  RESEARCH_ORDERS.filter((order) => task.can(EVENT_OF[order]));
