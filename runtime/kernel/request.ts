import {
  type ChooseRequest,
  type GroundRequest,
  type Look,
  type Order,
  type PlanRequest,
  type Question,
  type RecallRequest,
  targetOf,
  type TeachRequest,
  type VerifyRequest,
  wordsOf,
} from '#contract';
import type { TaskEvent } from '#vocabulary';
import { controlsIn } from './history.ts';
import type { Progress } from './progress.ts';
import { recallOf } from './recalling.ts';
import { questionOf } from './review.ts';
import type { Task } from './task.ts';

/** What a task wants next: an answer from an actor, or an event of the kernel's own. */
export type Request =
  | { to: 'look'; body: Look & { afterMs: number } }
  | { to: 'plan'; body: Omit<PlanRequest, 'memory'> }
  | { to: 'ground'; body: GroundRequest }
  | { to: 'act'; body: Order }
  | { to: 'verify'; body: VerifyRequest }
  | { to: 'consult'; body: Omit<Question, 'task'> }
  | { to: 'recall'; body: RecallRequest }
  | { to: 'teach'; body: Omit<TeachRequest, 'task'> }
  | { to: 'choose'; body: ChooseRequest }
  | { to: 'journal'; body: TaskEvent };

export type ActorRequest = Exclude<Request, { to: 'journal' }>;

const RETRY_PAUSE_MS = 40;
/** A long dictation names its target, if at all, near its start or end. */
const WORDS_FROM_EACH_END = 20;

export function requestOf({ value: state, context }: Task): Request | undefined {
  const { utterance, steps, observation, reach, trail, current, it, ending } = context;
  const { text, today } = utterance;
  const spoken = utterance.type === 'utterance.transcribed';
  const [step] = steps;

  if (state === 'glancing' || state === 'looking' || state === 'surveying') {
    return { to: 'look', body: { ...lookOf(context), afterMs: context.retries * RETRY_PAUSE_MS } };
  }
  const { phrase: meant, teaching } = context;
  if (state === 'planning') return { to: 'plan', body: { text, spoken, observation, meant } };
  if (state === 'recalling') return { to: 'recall', body: recallOf(context) };
  if (state === 'teaching' && teaching) return { to: 'teach', body: { teaching } };
  if (state === 'grounding' && step && observation) {
    const id = it?.document === observation.document ? it.id : undefined;
    const { history, mode } = context;
    const known = { it: id, history, mode, shownAtFirst: shownAtFirst(context) };
    return { to: 'ground', body: { ...known, step, observation, reach, trail, spoken, today } };
  }
  if (state === 'consulting' && context.question) {
    return { to: 'consult', body: { ...context.question, spoken } };
  }
  if (state === 'choosing' && context.goal && observation) {
    return { to: 'choose', body: { goal: context.goal, observation } };
  }
  if (state === 'ending' && ending) return record({ type: 'task.ended', ...ending });
  if (!current) return undefined;

  const { move, before } = current;
  switch (state) {
    case 'reviewing':
      return record({ type: 'approval.requested', question: questionOf(context, move) });
    case 'intending':
      return record({ type: 'action.intended', action: move.action });
    case 'acting':
      return {
        to: 'act',
        body: { surface: before.surface, document: before.document, action: move.action },
      };
    case 'abandoning':
      return record({ type: 'action.unknown', reason: 'Its answer never arrived.' });
    case 'verifying':
      return {
        to: 'verify',
        body: {
          expect: move.expect,
          before,
          // Pixels change under the pointer and by themselves, so they are no evidence.
          look: { ...lookOf(context), reach: reach === 'pixels' ? 'named' : reach },
          final: move.purpose === 'finish',
        },
      };
    default:
      return undefined;
  }
}

function shownAtFirst({ origin, observation, trail }: Progress): string[] | undefined {
  if (!origin || origin.partial || origin.document !== observation?.document || trail.length === 0)
    return undefined;
  return origin.controls.filter(({ obstacle }) => obstacle !== 'closed').map(({ id }) => id);
}

const record = (body: TaskEvent): Request => ({ to: 'journal', body });

function lookOf({
  utterance,
  steps: [step],
  reach,
  trail,
  current,
  it,
  history,
  goal,
}: Progress): Look {
  const moves = current ? [...trail, current.move] : trail;
  const ids = [
    it?.id,
    step?.pin?.id,
    ...(step?.among ?? []),
    ...(step?.numbered ?? []).map(({ id }) => id),
    ...controlsIn(history),
    ...moves.flatMap((move) => [move.subject, targetOf(move.action)?.id]),
  ];
  const intent = step?.readings[0];
  return {
    reach,
    ...(intent?.kind === 'call' && { service: intent.call.service }),
    words: soughtBy(step?.said ?? goal?.text ?? utterance.text),
    include: [...new Set(ids.filter((id) => id !== undefined))],
  };
}

/** The first look of a task, which depends on nothing but its words. */
export const glanceFor = (text: string): Look => ({
  reach: 'named',
  words: soughtBy(text),
  include: [],
});

function soughtBy(text: string): string[] {
  const words = wordsOf(text);
  return [
    ...new Set([...words.slice(0, WORDS_FROM_EACH_END), ...words.slice(-WORDS_FROM_EACH_END)]),
  ];
}
