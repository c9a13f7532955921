import type { Entry, Status, TaskEvent } from '#vocabulary';
import { eventsOf, recordingOf } from '../replay/recording.ts';
import { type Span, spansOf } from './stages.ts';

/** One thing that was done for a step, and what was seen to come of it. */
export interface Deed {
  target: string;
  /** Why this control was taken to be the one. */
  why?: string;
  evidence?: { status: Status; text: string };
}

/** One task, as the timeline tells it. */
export function accountOf(entries: Entry[]) {
  const recording = recordingOf(entries);
  const { spans, last } = spansOf(recording);
  const { utterance, done, steps } = last.context;
  const events = eventsOf(recording);
  const seen = events.find((event) => event.type === 'surface.observed')?.observation;
  const said = [...done.map(({ step }) => step), ...steps].map((step) => step.said);
  const byStep = Map.groupBy(spans, ({ before }) => before.context.done.length);
  return {
    task: recording.task,
    at: entries[0]!.at,
    utterance,
    secret: events.some(({ type }) => type === 'secret.noticed'),
    ending: events.find((event) => event.type === 'task.ended'),
    screen: seen && { surface: seen.surface, title: seen.title },
    steps: said.map((words, index) => ({
      said: words,
      done: index < done.length,
      deeds: deedsIn(byStep.get(index) ?? []),
    })),
    spans: spans.map(({ stage, start, turn }) => ({ stage, start, end: turn.ms })),
  };
}

function deedsIn(spans: Span[]): Deed[] {
  const deeds: Deed[] = [];
  for (const event of spans.flatMap(({ turn }) => turn.events)) {
    const [latest, evidence] = [deeds.at(-1), evidenceIn(event)];
    if (event.type === 'target.resolved') {
      deeds.push({ target: event.move.summary, why: event.candidates[0]?.why });
    } else if (event.type === 'target.satisfied') deeds.push({ target: event.message });
    else if (latest && evidence) latest.evidence = evidence;
  }
  return deeds;
}

function evidenceIn(event: TaskEvent): Deed['evidence'] {
  switch (event.type) {
    case 'approval.requested':
      return { status: 'needs_approval', text: 'It waited for “confirm”.' };
    case 'action.delivered':
      return { status: 'delivered', text: 'The input was sent; no effect was observed.' };
    case 'action.refused':
      return { status: 'refused', text: event.reason };
    case 'action.unknown':
      return { status: 'unknown', text: event.reason };
    case 'outcome.confirmed':
      return { status: 'verified', text: event.evidence };
    case 'outcome.contradicted':
      return { status: 'failed', text: event.reason };
    default:
      return undefined;
  }
}
