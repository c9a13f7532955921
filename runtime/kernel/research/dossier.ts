import { MOST_RESEARCH_STEPS, type PlannedStep, siteOf, unreadLinks } from '#contract';
import type { Assertion, Authority, EventOf, Evidence } from '#vocabulary';

/** What a research task knows so far: its statechart's context. */
export interface Dossier {
  request: EventOf<'research.requested'>;
  topics: string[];
  steps: PlannedStep[];
  plans: number;
  /** The planner has nothing more to try. */
  exhausted?: boolean;
  granted?: Authority;
  /** Asked for, and not yet granted. */
  wanted?: Authority;
  receiptsIssued: number;
  receiptsSpent: number;
  /** The receipt that the running step has spent. */
  spending?: number;
  spentMs: number;
  /** What the running step came back with, until it is evaluated. */
  observation?: EventOf<'step.observed' | 'step.failed'>;
  evidence: Evidence[];
  draft?: Assertion[];
  notes: string[];
  pausedBy?: EventOf<'research.paused'>['by'];
  /** Why it must conclude now. */
  cutShort?: 'denied' | 'stopped' | 'deadline' | 'internal';
  conclusion?: EventOf<'research.concluded'>;
}

export const pendingIn = ({ steps }: Dossier): PlannedStep[] =>
  steps.filter(({ state }) => state === 'pending');

export const runningIn = ({ steps }: Dossier): PlannedStep | undefined =>
  steps.find(({ state }) => state === 'running');

export const openTopics = ({ topics, evidence }: Dossier): number[] =>
  [...topics.keys()].filter((topic) => !evidence.some((item) => item.topic === topic));

export const stepsLeft = ({ receiptsSpent }: Dossier): number =>
  MOST_RESEARCH_STEPS - receiptsSpent;

export const msLeft = ({ request, spentMs }: Dossier): number => request.minutes * 60_000 - spentMs;

/** The page that a fetch would read now. */
export function pageFor({ tool, url, after }: PlannedStep, { steps }: Dossier): string | undefined {
  const search = steps.find(({ number }) => number === after);
  return tool === 'fetch' ? (url ?? (search && unreadLinks(search, steps)[0])) : undefined;
}

/** What is granted, with what the waiting steps need besides. The planner has no say in it. */
export function authorityNeeded(dossier: Dossier): Authority {
  const { tools = [], sites = [], results = false } = dossier.granted ?? {};
  const steps = pendingIn(dossier);
  return {
    tools: [...new Set([...tools, ...steps.map(({ tool }) => tool)])],
    sites: [...new Set([...sites, ...steps.flatMap(({ url }) => (url ? [siteOf(url)] : []))])],
    results: results || steps.some(({ tool, url }) => tool === 'fetch' && !url),
    minutes: dossier.request.minutes,
  };
}

export function changeSteps(
  { steps }: Dossier,
  change: (step: PlannedStep) => Partial<PlannedStep> | false | undefined,
): PlannedStep[] {
  return steps.map((step) => ({ ...step, ...change(step) }));
}
