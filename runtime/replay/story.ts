import { targetOf } from '#contract';
import type { Candidate, TaskEvent } from '#vocabulary';
import { decisionsOf } from './decisions.ts';
import type { Turn } from './recording.ts';
import type { Beat } from './replay.ts';

const INDENT = ' '.repeat(14);

/** A turn for people to read: a line an event, and a line for each candidate of grounding. */
export const tell = ({ ms, events }: Turn): string[] =>
  events.flatMap((event) => [
    `${ms.toFixed(1).padStart(8)} ms  ${event.type.padEnd(22)}${detailOf(event)}`.trimEnd(),
    ...candidatesOf(event).map((candidate) => `${INDENT}${scoreLine(candidate)}`),
  ]);

/** What differs, as `-` recorded and `+` today, then how each side came to it. */
export function tellDivergence({ turn, task, divergence }: Beat): string[] {
  const { who, today = [] } = divergence ?? {};
  const [was, is] = [new Set(decisionsOf(turn.events)), new Set(decisionsOf(today))];
  const side = (name: string, events: TaskEvent[]): string[] =>
    events.length > 0 ? [`${name}:`, ...tell({ ...turn, events })] : [];
  return [
    `“${task.context.utterance.text}” diverges at ${who}:`,
    ...onlyIn(was, is).map((line) => `- ${line}`),
    ...onlyIn(is, was).map((line) => `+ ${line}`),
    ...(today.length === 0 ? ['+ (this does not follow from the events before it)'] : []),
    ...side('Recorded', turn.events),
    ...side('Today', today),
  ];
}

/** Where a whole event is missing from the other side, its fields need no listing. */
function onlyIn(side: Set<string>, other: Set<string>): string[] {
  const lines = [...side.difference(other)];
  const events = lines.filter((line) => !line.includes(':'));
  return lines.filter((line) => !events.some((type) => line.startsWith(`${type}.`)));
}

const candidatesOf = (event: TaskEvent): Candidate[] =>
  'candidates' in event ? event.candidates : [];

const scoreLine = ({ score, label, why }: Candidate): string =>
  `${score.toFixed(2)}  ${label}: ${why}`;

export function detailOf(event: TaskEvent): string {
  switch (event.type) {
    case 'utterance.typed':
    case 'utterance.transcribed':
      return `“${event.text}”${event.dryRun ? ' (dry run)' : ''}`;
    case 'surface.observed': {
      const { surface, title, controls, partial } = event.observation;
      return `${surface}, “${title}”, ${controls.length} controls${partial ? ' of more' : ''}`;
    }
    case 'plan.proposed':
      return event.steps
        .map(({ said, readings }) => `${readings[0]?.kind} “${said}”`)
        .join(', then ');
    case 'meaning.compared':
      return `“${event.query}” with ${event.phrases.length} phrases`;
    case 'goal.set':
      return event.goal;
    case 'model.voted':
      return `${event.options[event.index]} (of ${event.options.length})`;
    case 'goal.chosen':
      return event.step.said;
    case 'look.widened':
      return `to ${event.reach}`;
    case 'target.resolved':
      return event.move.summary;
    case 'action.intended': {
      const target = targetOf(event.action);
      return `${event.action.kind}${target ? ` ${target.role} “${target.name}”` : ''}`;
    }
    case 'research.requested':
      return `“${event.text}”`;
    case 'step.started':
      return `step ${event.step}, receipt ${event.receipt}`;
    case 'step.evaluated':
      return event.verdict;
    case 'task.ended':
      return `${event.status}: ${event.message}`;
    default:
      return sentenceIn(event);
  }
}

function sentenceIn(event: TaskEvent): string {
  if ('reason' in event) return event.reason;
  if ('question' in event) return event.question;
  if (event.type === 'outcome.confirmed') return event.evidence;
  return 'message' in event ? (event.message ?? '') : '';
}
