import type { Candidate, Control, EventOf, Move, Offer, Reach } from '#vocabulary';
import type { Query } from './finding/query.ts';

export type Decision =
  | Omit<EventOf<'target.resolved'>, 'candidates'>
  | Omit<EventOf<'target.ambiguous'>, 'candidates'>
  | Omit<EventOf<'target.missing'>, 'candidates'>
  | EventOf<'target.satisfied' | 'question.answered' | 'look.widened' | 'mode.changed'>;

/** What one reading of a step comes to on this screen. */
export interface Outcome {
  /** How well the reading fits: about 1 for a whole name, and 0 if nothing answers to it. */
  fit: number;
  decision: Decision;
  candidates: Candidate[];
  /** What was not found, and may be hidden. */
  sought?: Query;
}

export const FIT = {
  /** The words can mean nothing else. */
  certain: 1.1,
  /** It beats all but a control with that very name. */
  likely: 0.95,
  /** It beats a match on part of a name. */
  fair: 0.85,
  /** Only if nothing on screen has the words. */
  fallback: 0.55,
  meaning: 0.5,
};

export const make = (move: Move): Decision => ({ type: 'target.resolved', move });

export const ask = (question: string, offers: Offer[]): Decision => ({
  type: 'target.ambiguous',
  question,
  offers,
});

export const refuse = (reason: string): Decision => ({
  type: 'target.missing',
  reason: capitalised(reason),
});

export const satisfied = (message: string, subject?: Control): Decision => ({
  type: 'target.satisfied',
  message: capitalised(message),
  subject: subject?.id,
});

export const answer = (message: string): Decision => ({
  type: 'question.answered',
  message: capitalised(message),
});

export const widen = (reach: Reach): Decision => ({ type: 'look.widened', reach });

export const outcome = (fit: number, decision: Decision): Outcome => ({
  fit,
  decision,
  candidates: [],
});

export const absent = (reason: string): Outcome => outcome(0, refuse(reason));

/** The best fit. Of equals, one that can be carried out, and then the earliest. */
export function bestOf(outcomes: Outcome[]): Outcome | undefined {
  const worth = ({ fit, decision }: Outcome): number =>
    fit > 0 && decision.type === 'target.missing' ? fit - 0.005 : fit;
  return outcomes.reduce<Outcome | undefined>(
    (best, next) => (!best || worth(next) > worth(best) + 0.001 ? next : best),
    undefined,
  );
}

const capitalised = (text: string): string =>
  text.replace(/^\p{Ll}/u, (first) => first.toUpperCase());
