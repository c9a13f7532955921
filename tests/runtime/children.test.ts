// A real child process: the reader of documents, which is quick to load.
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createHealth } from '../../runtime/health.ts';
import { startChild } from '../../runtime/processes/child.ts';

const BLOCK = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)';
const LETTER = { name: 'letter', format: 'text', bytes: Buffer.from('Dear Ann') };

test('a child that hangs while it loads fails the call that waits, and is replaced', async () => {
  const conditions = [];
  const health = createHealth((_, condition) => conditions.push(condition));
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(BLOCK)}` };
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const child = startChild(
    { health, log: pino({ enabled: false }) },
    { name: 'reader', env, hungAfterMs: 120_000 },
  );
  onTestFinished(child.close);
  delete env.NODE_OPTIONS;
  const waiting = child.call('read', LETTER);
  vi.advanceTimersByTime(300_000).useRealTimers();

  const problem = 'The reader process did not finish loading.';
  await expect(waiting).rejects.toThrow(problem);
  await expect
    .poll(() => conditions)
    .toEqual([{ state: 'starting' }, { state: 'restarting', problem }, { state: 'ok' }]);
  expect((await child.call('read', LETTER)).passages).toMatchObject([{ text: 'Dear Ann' }]);
});
