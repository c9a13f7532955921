import { z } from 'zod';
import { Action } from './action.ts';
import { ConsultantName, Source } from './answer.ts';
import { event } from './event-type.ts';
import { Teaching } from './lesson.ts';
import { Attempt } from './goal.ts';
import { Mode } from './mode.ts';
import { Candidate, Move } from './move.ts';
import { Observation, Reach } from './observation.ts';
import { Memory, Offer, Phrase, Step } from './plan.ts';
import { RESEARCH_EVENTS } from './research.ts';
import { Choice, Status } from './result.ts';
import { Via } from './via.ts';

/** Stored with every event. Raise it, with a migration, when a stored shape changes. */
export const EVENT_VERSION = 1;

export const ReviewMode = z.enum(['risky', 'always', 'never']);
export type ReviewMode = z.infer<typeof ReviewMode>;

const utterance = {
  text: z.string(),
  /** Hands-free speech may not have been meant for Sayso, so it never skips review. */
  handsFree: z.boolean(),
  dryRun: z.boolean(),
  review: ReviewMode,
  /** The local date, such as "2027-01-31": what "tomorrow" is counted from. */
  today: z.iso.date(),
  /** The words are a question for this consultant, whatever they say. */
  to: ConsultantName.optional(),
  /** The words are another program's. It cannot approve, teach or erase anything. */
  agent: z.boolean().optional(),
  /** The sender does not wait for the effect of the last action, which so ends `delivered`. */
  unchecked: z.boolean().optional(),
  /** There is a phrasebook, to be asked before the task ends with a miss or a question. */
  phrasebook: z.boolean().optional(),
};

const reason = z.string();
const sources = z.array(Source).optional();
const candidates = z.array(Candidate);

export const TaskEvent = z.discriminatedUnion('type', [
  event('utterance.typed', utterance),
  event('utterance.transcribed', utterance),
  /** Its turn has come: one task acts at a time. An agent's is told if a review waits for the user. */
  event('task.started', { reviewWaits: z.boolean().optional() }),

  event('surface.observed', { observation: Observation }),
  event('surface.unavailable', { reason }),

  /** `recalled` is the part of memory that was used, so that the task replays by itself. */
  event('plan.proposed', { steps: z.array(Step).min(1), recalled: Memory }),
  event('plan.declined', { reason, recalled: Memory }),
  /** The screen that a mode was for is no longer in front. */
  event('mode.lapsed', { recalled: Memory }),
  event('choice.made', { among: z.array(z.string()) }),
  event('approval.requested', { question: z.string() }),
  event('approval.granted', {}),
  event('approval.denied', { recalled: Memory }),

  /** The meaning model's output, kept so that replay needs no model. */
  event('meaning.compared', {
    query: z.string(),
    phrases: z.array(z.string()),
    scores: z.array(z.number()),
  }),
  /** The words are meant for a secure field, so the journal must not keep them. */
  event('secret.noticed', {}),
  event('look.widened', { reach: Reach }),
  event('target.resolved', { move: Move, candidates }),
  event('target.ambiguous', { question: z.string(), offers: z.array(Offer), candidates }),
  event('target.missing', { reason, candidates }),
  /** The screen is already as the step asks. */
  event('target.satisfied', { message: z.string(), subject: z.string().optional() }),
  event('question.answered', { message: z.string() }),
  /** Without a `mode`, words are commands again. Without a `message`, the user asked for nothing. */
  event('mode.changed', { mode: Mode.optional(), message: z.string().optional() }),

  event('question.posed', { to: ConsultantName, question: z.string(), recalled: Memory }),
  /** The words may be a question. `structured`: one that needs no language model. */
  event('question.noticed', { structured: z.boolean() }),
  event('answer.given', { message: z.string(), sources }),
  event('answer.withheld', { reason }),

  event('phrase.recalled', { phrase: Phrase }),
  /** The user has answered this question before. `key` is the offer that they chose. */
  event('choice.recalled', { key: z.string(), via: Via }),
  /** The words may be those of a capability that is `hidden` now, for this reason. */
  event('phrase.unknown', { hidden: reason.optional() }),
  event('teaching.offered', { teaching: Teaching }),

  event('goal.set', { goal: z.string(), recalled: Memory }),
  /** A language model's output, kept so that replay needs no model. */
  event('model.voted', {
    question: z.string(),
    options: z.array(z.string()),
    index: z.int(),
    chances: z.array(z.number()).optional(),
  }),
  event('goal.chosen', { step: Step, attempt: Attempt, known: z.array(z.int()).optional() }),
  /** Sayso's own checks found every part of the goal met. `subject` shows the evidence. */
  event('goal.reached', { evidence: z.string(), subject: z.string() }),
  /** There seems to be no more to do, but Sayso's own checks cannot tell. */
  event('goal.unproven', { reason, evidence: z.string().optional() }),
  /** Only the user can get past this: a login, a code or a consent. */
  event('goal.blocked', { reason }),
  event('goal.abandoned', { reason }),

  event('action.intended', { action: Action }),
  event('action.delivered', {}),
  /** No input was sent. If `stale`, the screen changed and a fresh look may succeed. */
  event('action.refused', { reason, stale: z.boolean() }),
  event('action.unknown', { reason }),

  event('outcome.confirmed', { evidence: z.string() }),
  event('outcome.contradicted', { reason }),
  event('outcome.unverifiable', {}),

  /** "Forget that" erased this many earlier tasks. */
  event('history.erased', { tasks: z.int() }),

  ...RESEARCH_EVENTS,

  event('actor.failed', { reason }),
  event('deadline.expired', {}),
  event('stop.requested', {}),
  event('task.ended', {
    status: Status,
    message: z.string(),
    choices: z.array(Choice).optional(),
    sources,
  }),
]);
export type TaskEvent = z.infer<typeof TaskEvent>;
export type EventOf<Type extends TaskEvent['type']> = Extract<TaskEvent, { type: Type }>;
export type Utterance = EventOf<'utterance.typed' | 'utterance.transcribed'>;

/** An event in its place in a task's stream. */
export const Entry = z.object({
  task: z.string(),
  /** From 0, without gaps. */
  sequence: z.int(),
  /** Milliseconds since the epoch, with a fraction. */
  at: z.number(),
  /** The number, within the task, of the request that this answers. */
  request: z.int().optional(),
  event: TaskEvent,
});
export type Entry = z.infer<typeof Entry>;
