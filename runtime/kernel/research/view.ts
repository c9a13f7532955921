import type { PlannedStep, ResearchOrder } from '#contract';
import type { Authority, Claim, Failure, Outcome, Source } from '#vocabulary';
import type { Summary } from '../../../journal/reader.ts';
import { endingOf, STATUS_OF } from './conclude.ts';
import type { ResearchTask } from './statechart.ts';
import { offersOf } from './task.ts';
import { describeAuthority, describeStep } from './wording.ts';

export type Standing = 'planning' | 'awaiting' | 'running' | 'paused' | Outcome;

/** One line of the list of research tasks. */
export interface ResearchLine {
  task: string;
  at: number;
  question: string;
  standing: Standing;
}

/** All that is shown of one research task. */
export interface ResearchView extends Omit<ResearchLine, 'at'> {
  /** A sentence on where it stands. */
  message: string;
  failure?: Failure;
  offers: ResearchOrder[];
  /** Counts from 1. Authorising names it, so that a plan nobody has seen is never authorised. */
  plan: number;
  topics: string[];
  steps: (PlannedStep & { does: string })[];
  /** Asked for, while it is awaiting; else granted. */
  authority?: Authority;
  /** The same in words: each completes "It may ...". */
  may: string[];
  stepsSpent: number;
  spentMs: number;
  evidence: (Source & { topic: number })[];
  claims: Claim[];
  notes: string[];
}

export function viewOf(id: string, task: ResearchTask): ResearchView {
  const { request, conclusion, plans, topics, steps, wanted, granted, spentMs, notes } =
    task.context;
  const authority = task.matches('awaiting') ? wanted : granted;
  return {
    task: id,
    question: request.text,
    standing: standingOf(task),
    message: messageOf(task),
    failure: conclusion?.failure,
    offers: offersOf(task),
    plan: plans,
    topics,
    steps: steps.map((step) => ({
      ...step,
      does: describeStep(step),
      state: conclusion && step.state === 'pending' ? 'skipped' : step.state,
    })),
    authority,
    may: authority ? describeAuthority(authority) : [],
    stepsSpent: task.context.receiptsSpent,
    spentMs,
    evidence: task.context.evidence.map(({ topic, title, location, quote }) => ({
      topic,
      title,
      location,
      quote,
    })),
    claims: conclusion?.claims ?? [],
    notes,
  };
}

export function standingOf({ value: state, context }: ResearchTask): Standing {
  if (context.conclusion) return context.conclusion.outcome;
  if (state === 'awaiting' || state === 'paused') return state;
  return context.plans === 0 ? 'planning' : 'running';
}

export const outcomeOf = ({ status }: Summary): Outcome | undefined =>
  (Object.keys(STATUS_OF) as Outcome[]).find((outcome) => STATUS_OF[outcome] === status);

function messageOf({ value: state, context }: ResearchTask): string {
  if (context.conclusion) return endingOf(context).message;
  if (state === 'awaiting') {
    return context.granted
      ? 'Its new plan needs more than you have authorised.'
      : 'Nothing runs until you authorise this plan.';
  }
  if (context.pausedBy === 'restart')
    return 'Sayso ended while this ran. What it had found is kept.';
  if (context.pausedBy) return 'What it has found is kept.';
  return state === 'drafting' ? 'It is writing its report.' : 'It is at work.';
}
