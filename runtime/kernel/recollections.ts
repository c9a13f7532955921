import type { Memory } from '#vocabulary';
import { createRecollection, type Recollection } from './memory.ts';
import { CANCELLED } from './review.ts';

/**
 * Agents remember apart from the user, so that they cannot answer the user's question or change
 * the user's mode. Only a review crosses over, since only the user can settle it. It waits in a
 * place of its own, where the agent's next command does not displace it.
 */
export function createRecollections(): Record<'user' | 'agents', Recollection> {
  const [user, agents, review] = [createRecollection(), createRecollection(), createRecollection()];

  function waitingReview(now: number): Memory['pending'] {
    const { pending } = review.recall(now);
    // The user confirms one action. The steps after it are still the agent's.
    const via = { source: 'agent' as const };
    return pending && { ...pending, steps: pending.steps.map((step) => ({ ...step, via })) };
  }

  const recalling =
    (own: Recollection) =>
    (now: number): Memory => {
      const memory = own.recall(now);
      return memory.pending ? memory : { ...memory, pending: waitingReview(now) };
    };

  return {
    user: {
      recall: recalling(user),
      learn(task, now) {
        const { dryRun, text } = task.context.utterance;
        if (!dryRun && text.trim()) review.clear();
        user.learn(task, now);
      },
      holdsSecret: () =>
        user.holdsSecret() || (review.holdsSecret() && waitingReview(Date.now()) !== undefined),
      dropPending: () => [user, agents, review].forEach((each) => each.dropPending()),
      clear: () => [user, agents, review].forEach((each) => each.clear()),
    },
    agents: {
      ...agents,
      recall: recalling(agents),
      learn(task, now) {
        const { pending, ending, utterance } = task.context;
        if (ending?.message === CANCELLED && !utterance.dryRun) review.clear();
        agents.learn(task, now);
        if (pending?.kind !== 'review') return;
        review.learn(task, now);
        agents.dropPending();
      },
    },
  };
}
