import type { Memory } from '#vocabulary';
import { NO_APPROVAL } from './agents.ts';
import { createRecollection, type Recollection } from './memory.ts';

/**
 * Agents remember apart from the user, so that they cannot answer the user's question, change the
 * user's mode, or put an action under a "confirm" that was meant for another. Only a review
 * crosses over, since only the user can settle it.
 */
export function createRecollections(): Record<'user' | 'agents', Recollection> {
  const [user, agents] = [createRecollection(), createRecollection()];

  function waitingReview(now: number): Memory['pending'] {
    const { pending } = agents.recall(now);
    if (pending?.kind !== 'review') return undefined;
    // The user confirms one action. The steps after it are still the agent's.
    const steps = pending.steps.map((step) => ({ ...step, via: { source: 'agent' as const } }));
    return { ...pending, steps };
  }

  return {
    user: {
      recall(now) {
        const own = user.recall(now);
        return own.pending ? own : { ...own, pending: waitingReview(now) };
      },
      learn(task, now) {
        const { dryRun, text } = task.context.utterance;
        if (!dryRun && text.trim() && waitingReview(now)) agents.dropPending();
        user.learn(task, now);
      },
      holdsSecret: () =>
        user.holdsSecret() || (agents.holdsSecret() && waitingReview(Date.now()) !== undefined),
      dropPending: () => [user, agents].forEach((each) => each.dropPending()),
      clear: () => [user, agents].forEach((each) => each.clear()),
    },
    agents: {
      ...agents,
      learn(task, now) {
        // The review goes on waiting for the user.
        if (task.context.ending?.message !== NO_APPROVAL) agents.learn(task, now);
      },
    },
  };
}
