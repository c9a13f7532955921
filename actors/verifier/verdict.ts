import type { EventOf, Expectation } from '#vocabulary';

export type Verdict = EventOf<
  'outcome.confirmed' | 'outcome.contradicted' | 'outcome.unverifiable'
>;

export type Expected<Kind extends Expectation['kind']> = Extract<Expectation, { kind: Kind }>;

export const UNVERIFIABLE: Verdict = { type: 'outcome.unverifiable' };

export const confirmed = (evidence: string): Verdict => ({ type: 'outcome.confirmed', evidence });

export const contradicted = (reason: string): Verdict => ({ type: 'outcome.contradicted', reason });

export const verdictOf = (holds: boolean, evidence: string, otherwise: string): Verdict =>
  holds ? confirmed(evidence) : contradicted(otherwise);
