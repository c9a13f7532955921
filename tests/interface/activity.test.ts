import { Subject } from 'rxjs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isAnswerable, watchActivity } from '../../runtime/api/endpoints/activity.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const [USERS, AGENTS] = [{ steps: [{}] }, { steps: [{ via: { source: 'agent' } }] }];

function watched() {
  const memory = { pending: undefined };
  const kernel = { entries$: new Subject(), memory: () => memory };
  const activity$ = watchActivity(kernel, () => true);
  function asks(task, agent?) {
    kernel.entries$.next({ task, event: { type: 'utterance.typed', text: task, agent } });
    kernel.entries$.next({ task, event: { type: 'task.ended', status: 'needs_approval' } });
  }
  return { kernel, memory, asks, shown: () => activity$.value };
}

test('the bar shows only the question that “confirm” would answer', () => {
  const { kernel, memory, asks, shown } = watched();
  asks('delete the order');
  memory.pending = USERS;
  asks('click Send', true);
  vi.advanceTimersByTime(60_000);
  expect(shown().heard).toBe('delete the order');

  // The user's question has lapsed, and the agent's has not.
  memory.pending = AGENTS;
  expect(isAnswerable(kernel, shown())).toBe(false);
  vi.advanceTimersByTime(1000);
  expect(shown()).toBeNull();

  asks('click Send', true);
  vi.advanceTimersByTime(60_000);
  expect(isAnswerable(kernel, shown())).toBe(true);
});
