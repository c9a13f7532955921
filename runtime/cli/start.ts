import { existsSync } from 'node:fs';
import { type Condition, withoutQuotes } from '../health.ts';
import { findHome } from '../home.ts';
import { startRuntime } from '../start.ts';
import { hasDisplay } from '../surfaces/desktop.ts';
import { describe } from './control.ts';
import { watch } from './voice.ts';

export async function start({ ui }: { ui: boolean }): Promise<void> {
  // The runtime outlives a closed terminal or pipe.
  process.stdout.removeAllListeners('error').on('error', () => process.stdout.destroy());
  // Past a limit on file size, the write fails and the journal says so. The signal would kill.
  process.on('SIGXFSZ', () => {});

  // Ctrl-C reaches the children too, whose ends are then no news.
  let quitting = false;
  const home = findHome();
  const isFirstRun = !existsSync(home.journal);
  const runtime = await startRuntime(home, (...news) => quitting || announce(...news));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      quitting = true;
      void runtime.quit();
    });
  }
  // At once, so that the first download can be watched there.
  if (ui && hasDisplay()) {
    import('./open-window.ts')
      .then(({ openWindow }) => openWindow(runtime, isFirstRun))
      .catch(({ message }: Error) =>
        console.error(`No window opened (${message}): run \`sayso open\`.`),
      );
  }
  await Promise.race([runtime.ready.then(() => greet(ui && !hasDisplay())), runtime.closed]);
  await runtime.closed;
  // One turn of the loop lets the answer to `quit` leave.
  setImmediate(() => process.exit());
}

function greet(lacksDisplay: boolean): void {
  console.log('Sayso is ready. Open a page with `sayso browser`, then `sayso do "click …"`.');
  if (lacksDisplay)
    console.log('With no display, neither Electron nor a browser opens: see `sayso open --print`.');
  // Only on a terminal: other output may be kept as a log. It ends when the runtime does.
  if (process.stdout.isTTY) void Promise.allSettled([watch({})]);
}

/** This output may be kept as a log. */
function announce(part: string, condition: Condition): void {
  if ('problem' in condition || part === 'speech-to-speech' || part === 'recovery') {
    console.error(`${part}: ${describe(withoutQuotes(condition))}`);
  }
}
