import { z } from 'zod';
import { Authority, Evidence, Failure, ResearchStep, TaskEvent, Verdict } from '#vocabulary';
import { service } from './service.ts';

export const MOST_RESEARCH_STEPS = 12;
export const MOST_REPLANS = 2;
export const MOST_RESEARCH_MINUTES = 10;

/** A step of the plan, and how far it has come. */
export const PlannedStep = ResearchStep.extend({
  state: z.enum(['pending', 'running', 'skipped', ...Verdict.options]),
  /** Held from when it is issued until the step starts. */
  receipt: z.int().optional(),
  /** The page that it was started on. */
  page: z.string().optional(),
  links: z.array(z.string()).optional(),
  failure: Failure.optional(),
  reason: z.string().optional(),
  movedTo: z.string().optional(),
});
export type PlannedStep = z.infer<typeof PlannedStep>;

/** It holds no text of any document or page, so neither can shape a query. */
export const PlanningRequest = z.object({
  task: z.string(),
  question: z.string(),
  only: z.enum(['library', 'web']).optional(),
  /** Empty before the first plan, as `steps` is. */
  topics: z.array(z.string()),
  steps: z.array(PlannedStep),
  /** The topics that have no evidence yet. */
  open: z.array(z.int()),
});
export type PlanningRequest = z.infer<typeof PlanningRequest>;

export const StepRequest = z.object({
  task: z.string(),
  receipt: z.int(),
  step: PlannedStep,
  topics: z.array(z.string()),
  authority: Authority,
});
export type StepRequest = z.infer<typeof StepRequest>;

export const DraftRequest = z.object({
  task: z.string(),
  topics: z.array(z.string()),
  evidence: z.array(Evidence),
});
export type DraftRequest = z.infer<typeof DraftRequest>;

const Events = z.array(TaskEvent).length(1);

export const researching = {
  plan: service('research.plan', PlanningRequest, Events),
  step: service('research.step', StepRequest, Events),
  draft: service('research.draft', DraftRequest, Events),
};

/** After such a failure, asking the same service again is of no use. */
export const isLasting = (failure?: Failure): boolean =>
  failure === 'unavailable' || failure === 'credentials' || failure === 'quota';

/** A site is the same with and without "www". */
export const siteOf = (url: string): string => new URL(url).hostname.replace(/^www\./, '');

/** The results of a search that no step has read for the same topics. */
export function unreadLinks({ links = [], topics }: PlannedStep, steps: PlannedStep[]): string[] {
  const read = steps.filter((step) => step.topics.some((topic) => topics.includes(topic)));
  return links.filter((link) => !read.some(({ page }) => page === link));
}
