import type {
  EventOf,
  Goal,
  Memory,
  Move,
  Observation,
  Phrase,
  Reach,
  Step,
  Teaching,
  Utterance,
} from '#vocabulary';
import { historyAfter } from './history.ts';

export type Ending = Omit<EventOf<'task.ended'>, 'type'>;

/** What a task knows so far: the statechart's context. */
export interface Progress {
  utterance: Utterance;
  /** Those still to do; the first is under way. */
  steps: Step[];
  done: { step: Step; message: string; verified: boolean }[];
  /** Dropped as soon as input may have changed the screen. */
  observation?: Observation;
  reach: Reach;
  /** The moves already made for this step. */
  trail: Move[];
  /** The move under way, and the screen for which it was decided. */
  current?: { move: Move; before: Observation };
  /** The screen before this step's first move. */
  origin?: Observation;
  /** How often this step has looked again at a screen that was still changing. */
  retries: number;
  /** While looking again for a target that moved: the document that the user spoke to. */
  meantFor?: string;
  it?: Memory['it'];
  pending?: Memory['pending'];
  /** The newest part of the history as the planner recalled it, and as the steps have left it. */
  recalled?: Memory['history'];
  history?: Memory['history'];
  mode?: Memory['mode'];
  /** `mode` is this task's doing. */
  switched?: boolean;
  /** Input has been intended, and so may have been sent. */
  acted?: boolean;
  /** Its words are meant for a secure field. */
  secret?: boolean;
  question?: Pick<EventOf<'question.posed'>, 'to' | 'question'>;
  /** It ends because the words were not understood, or named nothing on screen. */
  missed?: boolean;
  /** How many steps were done when the phrasebook was last asked, and the phrase that it gave. */
  sought?: number;
  phrase?: Phrase;
  /** It is an agent's, and began while the user was being asked to confirm something. */
  reviewWaits?: boolean;
  teaching?: Teaching;
  /** If nothing else comes of the words, they are a question for the conversation. */
  mayAsk?: boolean;
  refusal?: string;
  goal?: Goal;
  ending?: Ending;
}

export function finishStep(
  progress: Progress,
  outcome: { message: string; verified: boolean; subject?: string },
): Partial<Progress> {
  const [step, ...steps] = progress.steps;
  const { message, verified, subject } = outcome;
  const document = (progress.current?.before ?? progress.observation)?.document;
  return {
    steps,
    done: step ? [...progress.done, { step, message, verified }] : progress.done,
    it: subject && document ? { document, id: subject } : progress.it,
    history: historyAfter(progress, true),
    origin: undefined,
    observation: undefined,
    current: undefined,
    reach: 'named',
    trail: [],
    retries: 0,
  };
}

/** A change of mode with no message is housekeeping, and no step of the user's. */
export function switchMode(
  progress: Progress,
  { mode, message }: Omit<EventOf<'mode.changed'>, 'type'>,
): Partial<Progress> {
  const finished = message
    ? finishStep(progress, { message, verified: true })
    : { steps: progress.steps.slice(1) };
  return { ...finished, mode, switched: true };
}

export function completion({ done }: Progress): Ending {
  const status = done.every((step) => step.verified) ? 'verified' : 'delivered';
  return { status, message: done.map((step) => step.message).join(' ') };
}

/** Ends early, after saying which steps were done. A sequence that breaks off has failed. */
export function breakOff({ done }: Progress, { status, message, choices }: Ending): Ending {
  return {
    status: status === 'refused' && done.length > 0 ? 'failed' : status,
    message: [...done.map((step) => step.message), message].join(' '),
    ...(choices && { choices }),
  };
}
