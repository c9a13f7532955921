import type { Eyesight, View } from '../../native/pixels/eyesight.ts';
import { unlessAborted } from '../bus/transport.ts';
import type { Context } from '../context.ts';
import { createHealth } from '../health.ts';
import { type ModelName, SCREEN_MODELS } from '../models/catalogue.ts';
import { ensureModels } from '../models/ensure-models.ts';
import { childOnDemand } from '../processes/on-demand.ts';

/** The models' memory is given back after this long. */
const IDLE_MS = 10 * 60_000;
/** A download that takes longer goes on, but the command does not wait for it. */
const PATIENCE_MS = 15_000;

export interface RunningEyesight extends Pick<Eyesight, 'aim'> {
  see(view: Omit<View, 'icons'>): ReturnType<Eyesight['see']>;
  close(): Promise<void>;
}

/** The models that read pixels, in a process of their own. Nothing is fetched or loaded until used. */
export function startEyesight({
  log,
  settings,
}: Pick<Context, 'log' | 'settings'>): RunningEyesight {
  const fetches = new Map<ModelName, Promise<void>>();
  // Its failures are told in the answer to the command: the rest of Sayso stays ready.
  const apart = { log, health: createHealth() };
  const child = childOnDemand<Eyesight>(apart, {
    name: 'pixels',
    hungAfterMs: 60_000,
    idleMs: IDLE_MS,
  });

  function fetched(model: ModelName): Promise<void> {
    const fetching = fetches.get(model) ?? ensureModels([model]);
    fetches.set(model, fetching);
    // A download that failed is tried again by the next command.
    fetching.catch(() => fetches.delete(model));
    const patience = AbortSignal.timeout(PATIENCE_MS);
    return unlessAborted(fetching, patience).catch((cause: unknown) => {
      throw patience.aborted ? new Error('The models are still being fetched.', { cause }) : cause;
    });
  }

  return {
    async see(view) {
      const icons = settings.screenAccess === 'text-and-icons';
      await Promise.all([fetched(SCREEN_MODELS.text), icons && fetched(SCREEN_MODELS.icons)]);
      return child.call('see', { ...view, icons });
    },
    aim: (photograph, id) => child.call('aim', photograph, id),
    close: child.close,
  };
}
