import type { Observation } from '#vocabulary';
import { type Expected, UNVERIFIABLE, type Verdict, verdictOf } from './verdict.ts';

export function judgeDesktop(expect: Expected<'app' | 'window'>, after: Observation): Verdict {
  if (!after.windows) return UNVERIFIABLE;
  const windows = after.windows.filter((window) =>
    expect.kind === 'app' ? window.app === expect.app : window.id === expect.window,
  );
  const { is } = expect;
  const holds =
    is === 'closed'
      ? windows.length === 0
      : windows.some((window) =>
          is === 'active' ? window.active : window.state === is || window.box.join() === String(is),
        );
  return verdictOf(holds, `the ${expect.kind} is as asked`, `The ${expect.kind} did not respond.`);
}
