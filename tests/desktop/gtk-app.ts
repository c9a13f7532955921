import { EventEmitter, once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import type { Desktop } from '../support/desktop.ts';

export type GtkApp = ReturnType<typeof startGtkApp>;

/** Starts gtk/app.py. */
export function startGtkApp(desktop: Desktop, env = {}) {
  const child = desktop.launch(
    ['/usr/bin/python3', path.join(import.meta.dirname, 'gtk/app.py')],
    env,
  );
  const events = new EventEmitter();
  createInterface(child.stdout).on('line', (line) => {
    const { saved, answer } = JSON.parse(line);
    events.emit(saved ? 'saved' : 'answer', saved ? BigInt(saved) : answer);
  });
  return {
    child,
    async ask(...request: unknown[]) {
      child.stdin.write(`${JSON.stringify(request)}\n`);
      return (await once(events, 'answer'))[0];
    },
    /** When Save is next clicked, on the clock of `process.hrtime`. */
    saved: async (): Promise<bigint> => (await once(events, 'saved'))[0],
  };
}
