import type { Memory } from '#vocabulary';
import { createRecollection, type Recollection } from './memory.ts';
import { CANCELLED } from './review.ts';

/** A request that comes this soon after a withdrawn one must stand this long before it is confirmed. */
const SWAP_MS = 8000;

/**
 * Agents remember apart from the user, so that they cannot answer the user's question or change
 * the user's mode. Only a review crosses over, since only the user can settle it. It waits in a
 * place of its own, where the agent's next command does not displace it.
 */
export function createRecollections(): Record<'user' | 'agents', Recollection> {
  const [user, agents, review] = [createRecollection(), createRecollection(), createRecollection()];

  let withdrawnAt = -Infinity;
  let confirmableAt = 0;

  function withdraw(now: number): void {
    if (review.recall(now).pending) withdrawnAt = now;
    review.clear();
  }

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
      // The user's "confirm" may have been meant for the request that was withdrawn.
      const isTooSoon = own === user && now < confirmableAt;
      return memory.pending || isTooSoon ? memory : { ...memory, pending: waitingReview(now) };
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
      dropPending() {
        withdraw(Date.now());
        for (const each of [user, agents]) each.dropPending();
      },
      clear: () => [user, agents, review].forEach((each) => each.clear()),
    },
    agents: {
      ...agents,
      recall: recalling(agents),
      learn(task, now) {
        const { pending, ending, utterance } = task.context;
        if (ending?.message === CANCELLED && !utterance.dryRun) withdraw(now);
        agents.learn(task, now);
        if (pending?.kind !== 'review') return;
        confirmableAt = now - withdrawnAt < SWAP_MS ? now + SWAP_MS : 0;
        review.learn(task, now);
        agents.dropPending();
      },
    },
  };
}
