import { z } from 'zod';
import {
  Expectation,
  History,
  Memory,
  Mode,
  Move,
  Observation,
  Phrase,
  Reach,
  Step,
  TaskEvent,
} from '#vocabulary';
import { service } from './service.ts';
import { Look, Order } from './surface.ts';

export const PlanRequest = z.object({
  text: z.string(),
  /** Speech has no reliable capitals or punctuation. */
  spoken: z.boolean(),
  /** Absent when there is nothing to look at. */
  observation: Observation.optional(),
  memory: Memory,
  /** The words went nowhere as they stand, and are now taken for this phrase. */
  meant: Phrase.optional(),
});
export type PlanRequest = z.infer<typeof PlanRequest>;

export const GroundRequest = z.object({
  step: Step,
  observation: Observation,
  reach: Reach,
  /** The moves already made for this step. */
  trail: z.array(Move),
  /** The ids of all that was shown before the first of them, if the screen was seen whole. */
  shownAtFirst: z.array(z.string()).optional(),
  /** The id of the control that "it" means. */
  it: z.string().optional(),
  /** The latest changes, for a step that refers to them. */
  history: History.optional(),
  mode: Mode.optional(),
  spoken: z.boolean(),
  today: z.iso.date(),
});
export type GroundRequest = z.infer<typeof GroundRequest>;

export const ActRequest = z.object({
  /** Issued by the kernel with `action.intended`, and good for one action. */
  permit: z.string(),
  order: Order,
});
export type ActRequest = z.infer<typeof ActRequest>;

export const VerifyRequest = z.object({
  expect: Expectation,
  before: Observation,
  look: Look,
  /** A move on the way need only show its effect; the last one must also keep it. */
  final: z.boolean(),
});
export type VerifyRequest = z.infer<typeof VerifyRequest>;

const Events = z.array(TaskEvent);

/** What the kernel asks of the actors. Each answers with the events that happened. */
export const services = {
  look: service('grounding.look', Look.extend({ afterMs: z.number() }), Events),
  plan: service('planner.plan', PlanRequest, Events),
  ground: service('grounding.ground', GroundRequest, Events),
  act: service('executor.act', ActRequest, Events),
  verify: service('verifier.verify', VerifyRequest, Events),
};
