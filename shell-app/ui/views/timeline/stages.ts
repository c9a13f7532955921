import type { Tone } from '../../components/index.ts';
import type { Output } from '../../connection/endpoints.ts';

export type Stage = Output<'history.figures'>['latency'][number]['stage'];

/** In the order in which a task meets them. */
const STAGES: Record<Stage, { label: string; tone: Tone }> = {
  queue: { label: 'Queue', tone: 'plain' },
  look: { label: 'Look', tone: 'info' },
  plan: { label: 'Plan', tone: 'accent' },
  recall: { label: 'Recall', tone: 'accent' },
  teach: { label: 'Learn', tone: 'accent' },
  choose: { label: 'Choose', tone: 'accent' },
  ground: { label: 'Find', tone: 'accent' },
  consult: { label: 'Answer', tone: 'accent' },
  act: { label: 'Act', tone: 'warn' },
  verify: { label: 'Verify', tone: 'good' },
  journal: { label: 'Record', tone: 'plain' },
};

export const lookOf = (stage: Stage) => STAGES[stage];

export const byStage = (a: { stage: Stage }, b: { stage: Stage }): number =>
  Object.keys(STAGES).indexOf(a.stage) - Object.keys(STAGES).indexOf(b.stage);
