import type { PlanRequest } from '#contract';
import type { Memory, TaskEvent } from '#vocabulary';
import { RETRACTION } from '../habits/correction.ts';
import { phrase } from '../parsing/match.ts';
import type { Token } from '../parsing/tokens.ts';
import { offersMeant } from './answer.ts';

const CONFIRMATION = phrase(
  '[yes] (confirm [it|that]|confirmed|i confirm|do it|go ahead)|yes [please]',
);
const DENIAL = phrase('[no] (no|nope|cancel|neither|none [of (them|those)]|no one|no thanks)');

/** Reads the words as the reply to a waiting question or review, if they can be one. */
export function reply(
  tokens: Token[],
  { memory, observation }: PlanRequest,
): TaskEvent[] | undefined {
  const { pending, it } = memory;
  if (!pending) return undefined;
  const recalled: Memory = { pending, it };
  if (DENIAL.isAll(tokens) || RETRACTION.isAll(tokens))
    return [{ type: 'approval.denied', recalled }];

  const isConfirmed = CONFIRMATION.isAll(tokens) && pending.offers.length <= 1;
  const meant = isConfirmed ? pending.offers : offersMeant(tokens, pending.offers);
  if (!isConfirmed && meant.length === 0) return undefined;
  // The question was about another page, so these words are a command of their own.
  if (
    pending.document !== observation?.document &&
    observation?.surface === 'browser' &&
    !isConfirmed
  )
    return undefined;
  if (pending.kind === 'review') {
    return [
      { type: 'approval.granted' },
      { type: 'plan.proposed', steps: pending.steps, recalled },
    ];
  }
  // Saying the whole command again is no answer; it asks afresh.
  if (meant.length === pending.offers.length && meant.length > 1) return undefined;

  const offered = new Set(pending.offers.map(({ key }) => key));
  const among = meant.map(({ key }) => key);
  const steps = pending.steps.map((step, index) => {
    const settled = step.among?.filter((key) => !offered.has(key)) ?? [];
    return index === 0 ? { ...step, among: [...settled, ...among] } : step;
  });
  return [
    { type: 'choice.made', among },
    { type: 'plan.proposed', steps, recalled },
  ];
}
