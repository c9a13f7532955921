import type { EventOf, Failure, Outcome, Status } from '#vocabulary';
import { claimsOf } from './claims.ts';
import { type Dossier, openTopics, stepsLeft } from './dossier.ts';

/** Something that only the user can change stood in the way. */
const BLOCKS = new Set<Failure>([
  'denied',
  'unavailable',
  'credentials',
  'quota',
  'private_address',
  'outside_authority',
]);

/** How the journal lists each outcome. No two are the same, so the list tells the outcome. */
export const STATUS_OF: Record<Outcome, Status> = {
  completed: 'verified',
  partial: 'answered',
  blocked: 'refused',
  failed: 'failed',
  cancelled: 'stopped',
};

const SENTENCES: Partial<Record<Failure, string>> = {
  denied: 'It was not authorised to go on.',
  stopped: 'It was stopped.',
  unavailable: 'It has nowhere to look.',
  no_evidence: 'Its sources do not answer the whole question.',
  budget: 'It used up its steps.',
  deadline: 'It used up its time.',
  internal: 'Sayso could not go on with it.',
};

/** Whatever ends a task, what it has found is reported. */
export function conclude(dossier: Dossier): EventOf<'research.concluded'> {
  const claims = claimsOf(dossier.topics, dossier.evidence, dossier.draft ?? []);
  const failure = failureOf(dossier);
  return {
    type: 'research.concluded',
    outcome: outcomeOf(dossier, failure),
    ...(failure && { failure }),
    claims,
  };
}

function failureOf(dossier: Dossier): Failure | undefined {
  const { cutShort, steps } = dossier;
  if (cutShort) return cutShort;
  if (steps.length === 0) return 'unavailable';
  const open = openTopics(dossier);
  if (open.length === 0) return undefined;
  const tried = steps.filter(({ topics }) => topics.some((topic) => open.includes(topic)));
  // A page that was read, and lacks the answer, says more than another that could not be.
  const wasRead = tried.some(({ tool, state }) => tool === 'fetch' && state === 'nothing');
  const fault = tried.findLast(({ tool, failure }) => failure && !(wasRead && tool === 'fetch'));
  return fault?.failure ?? (stepsLeft(dossier) === 0 ? 'budget' : 'no_evidence');
}

function outcomeOf({ evidence, granted }: Dossier, failure: Failure | undefined): Outcome {
  if (!failure) return 'completed';
  if (failure === 'stopped' || (failure === 'denied' && !granted)) return 'cancelled';
  if (evidence.length > 0) return 'partial';
  return BLOCKS.has(failure) ? 'blocked' : 'failed';
}

export function endingOf({ conclusion, steps }: Dossier): EventOf<'task.ended'> {
  const { outcome, failure } = conclusion!;
  const message = failure
    ? (SENTENCES[failure] ?? steps.findLast((step) => step.failure === failure)!.reason!)
    : 'Every part of the question has a quotation.';
  return { type: 'task.ended', status: STATUS_OF[outcome], message };
}
