import { changeMeant } from '#contract';
import type {
  Entry,
  EventOf,
  History,
  Move,
  Observation,
  Offer,
  Status,
  Step,
  TaskEvent,
} from '#vocabulary';

/** What there is to learn from in one task. */
export interface Episode {
  task: string;
  at: number;
  endedAt: number;
  text: string;
  spoken: boolean;
  status: Status;
  /** The screen that the words were said to. */
  screen?: Observation;
  steps: Step[];
  /** The moves that were decided, and whether one was seen to work. */
  moves: Move[];
  worked: boolean;
  acted: boolean;
  /** Its words named nothing, or were not understood. */
  missed: boolean;
  /** It may be about what came before it, as with "it" or "that". */
  refersBack: boolean;
  /** It is only "again", "the other one" or a number, and means nothing by itself. */
  repeats: boolean;
  /** The ids of the lessons and capabilities that it used. */
  applied: string[];
  /** How it answers the task before it. */
  reply?:
    | { kind: 'confirmed' | 'cancelled' }
    | { kind: 'chosen'; said: string; offers: Offer[]; among: string[] };
  /** The summaries of the changes that it asked to have undone. */
  undoes?: string[];
  /** The commands that a language model chose, and whether its goal was then reached. */
  route: string[];
  reached: boolean;
  secret: boolean;
}

/** Nothing for a task that is not the user's own doing, and so neither teaches nor interrupts. */
export function episodeOf(entries: Entry[]): Episode | undefined {
  const events = entries.map(({ event }) => event);
  const all = <Type extends TaskEvent['type']>(type: Type) =>
    events.filter((event): event is EventOf<Type> => event.type === type);
  const has = (type: TaskEvent['type']): boolean => all(type).length > 0;
  const [utterance] = [...all('utterance.typed'), ...all('utterance.transcribed')];
  const [ending] = all('task.ended');
  const plan = all('plan.proposed').at(-1);
  const steps = plan?.steps.filter(({ said }) => said !== '') ?? [];
  if (!utterance?.text.trim() || !ending || utterance.dryRun || utterance.agent) return undefined;
  if (steps.some(({ via }) => via?.source === 'agent') || has('teaching.offered')) return undefined;

  const { it, last, mode, history } = plan?.recalled ?? {};
  const missing = all('target.missing').at(-1);
  return {
    task: entries[0]!.task,
    at: entries[0]!.at,
    endedAt: entries.at(-1)!.at,
    text: utterance.text,
    spoken: utterance.type === 'utterance.transcribed',
    status: ending.status,
    screen: all('surface.observed')[0]?.observation,
    steps,
    moves: all('target.resolved').map(({ move }) => move),
    worked: has('outcome.confirmed'),
    acted: has('action.intended'),
    missed:
      ending.status === 'refused' &&
      !utterance.handsFree &&
      (has('plan.declined') || missing?.candidates.length === 0),
    refersBack: it !== undefined || history !== undefined,
    repeats:
      last !== undefined ||
      steps.some(({ numbered }) => numbered?.length) ||
      mode?.kind === 'grid' ||
      mode?.kind === 'dictation',
    applied: [...steps, ...all('choice.recalled')].flatMap(({ via }) => via?.name ?? []),
    reply: replyIn(events),
    undoes: undoneBy(steps, history),
    route: all('goal.chosen').map(({ step }) => step.said),
    reached: has('goal.reached'),
    secret: has('secret.noticed'),
  };
}

function replyIn(events: TaskEvent[]): Episode['reply'] {
  if (events.some(({ type }) => type === 'approval.granted')) return { kind: 'confirmed' };
  if (events.some(({ type }) => type === 'approval.denied')) return { kind: 'cancelled' };
  const among = events.find((event) => event.type === 'choice.made')?.among;
  const pending = events.find((event) => event.type === 'plan.proposed')?.recalled.pending;
  return (
    among &&
    pending && { kind: 'chosen', said: pending.steps[0]!.said, offers: pending.offers, among }
  );
}

/** Each "undo" of a sentence reaches one change further back. */
function undoneBy(
  steps: Step[],
  { done }: Pick<History, 'done'> = { done: [] },
): string[] | undefined {
  const summaries = steps
    .flatMap(({ readings: [first] }) =>
      first?.kind === 'undo' && first.verb !== 'redo' ? [first] : [],
    )
    .map(
      (undo, index) =>
        changeMeant(undo, { done: done.slice(0, done.length - index), undone: [] })?.summary ?? '',
    );
  return summaries.length > 0 ? summaries : undefined;
}
