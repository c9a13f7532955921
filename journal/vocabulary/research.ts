import { z } from 'zod';
import { Source } from './answer.ts';
import { event } from './event-type.ts';

export const Tool = z.enum(['library', 'search', 'fetch']);
export type Tool = z.infer<typeof Tool>;

/** One use of one tool. */
export const ResearchStep = z.object({
  /** From 1, through all of a task's plans. */
  number: z.int(),
  tool: Tool,
  /** The places, among the task's topics, of the questions that it serves. */
  topics: z.array(z.int()).min(1),
  /** The step that it depends on. A fetch with no `url` reads that search's next result. */
  after: z.int().optional(),
  query: z.string().optional(),
  url: z.string().optional(),
});
export type ResearchStep = z.infer<typeof ResearchStep>;

/** What the user allows a task. */
export const Authority = z.object({
  tools: z.array(Tool),
  /** The hosts whose pages may be fetched. */
  sites: z.array(z.string()),
  /** So may the public pages that its searches list. */
  results: z.boolean(),
  /** Of work. Waiting for the user is not counted. */
  minutes: z.number(),
});
export type Authority = z.infer<typeof Authority>;

/** A quotation that bears on a topic, with the passage of its source that holds it. */
export const Evidence = Source.extend({ topic: z.int(), passage: z.string() });
export type Evidence = z.infer<typeof Evidence>;

/** `cites` holds places in the task's evidence. */
export const Assertion = z.object({ topic: z.int(), text: z.string(), cites: z.array(z.int()) });
export type Assertion = z.infer<typeof Assertion>;

export const Claim = Assertion.extend({ supported: z.boolean() });
export type Claim = z.infer<typeof Claim>;

export const Outcome = z.enum(['completed', 'partial', 'blocked', 'failed', 'cancelled']);
export type Outcome = z.infer<typeof Outcome>;

export const Failure = z.enum([
  'denied',
  'stopped',
  'unavailable',
  'credentials',
  'quota',
  'private_address',
  'outside_authority',
  'rate_limit',
  'network',
  'unreadable',
  'no_evidence',
  'budget',
  'deadline',
  'internal',
]);
export type Failure = z.infer<typeof Failure>;

export const Verdict = z.enum(['evidence', 'leads', 'nothing', 'failed']);
export type Verdict = z.infer<typeof Verdict>;

const step = z.int();
const notes = z.array(z.string());

/** A research task also has `stop.requested`, `actor.failed`, `deadline.expired` and `task.ended`. */
export const RESEARCH_EVENTS = [
  event('research.requested', {
    text: z.string(),
    only: z.enum(['library', 'web']).optional(),
    minutes: z.number(),
  }),
  /** The first plan, or the steps that a replan adds. With none, nothing is left to try. */
  event('research.planned', {
    topics: z.array(z.string()).min(1),
    steps: z.array(ResearchStep),
    notes,
  }),
  event('authority.requested', { authority: Authority }),
  event('authority.granted', {}),
  event('authority.denied', {}),

  event('receipts.issued', { receipts: z.array(z.object({ step, receipt: z.int() })) }),
  /** The journal spends the receipt in the same transaction, and refuses one that is spent. */
  event('step.started', { step, receipt: z.int(), url: z.string().optional() }),
  event('step.observed', { evidence: z.array(Evidence), links: z.array(z.string()) }),
  /** `movedTo` is where a page sent the fetch, beyond the task's authority. */
  event('step.failed', { failure: Failure, reason: z.string(), movedTo: z.string().optional() }),
  /** `kept` holds places in the step's evidence; `skipped`, the steps that have lost their point. */
  event('step.evaluated', { verdict: Verdict, kept: z.array(z.int()), skipped: z.array(step) }),
  event('time.spent', { ms: z.number() }),

  event('research.paused', { by: z.enum(['user', 'restart']) }),
  event('research.resumed', {}),

  /** What a language model made of the evidence. Nothing of it is checked yet. */
  event('report.drafted', { assertions: z.array(Assertion), notes }),
  event('research.concluded', {
    outcome: Outcome,
    failure: Failure.optional(),
    claims: z.array(Claim),
  }),
] as const;
