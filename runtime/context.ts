import type { Bus } from './bus/bus.ts';
import type { Health } from './health.ts';
import type { Home } from './home.ts';
import type { Log } from './log.ts';
import type { Settings } from './settings.ts';

/**
 * What every part of the runtime is started with. A child process is given none of it: it talks
 * only to its parent (see `processes/`), which speaks for it on the bus.
 */
export interface Context {
  home: Home;
  bus: Bus;
  log: Log;
  settings: Settings;
  health: Health;
}
