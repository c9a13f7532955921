import path from 'node:path';
import { openServices } from '../../native/services/open-services.ts';
import type { Context } from '../context.ts';
import { openSecrets } from '../secrets.ts';
import { hasDisplay } from './desktop.ts';
import type { Surfaces } from './route.ts';

/** Adds to the screen what is worked without it: players, the volume, OBS, scripts and notes. */
export function withServices<Screen extends Surfaces>(screen: Screen, context: Context): Screen {
  const { home, settings } = context;
  const services = openServices({
    platform: process.platform,
    session: hasDisplay(),
    notesFile: () => path.resolve(home.root, settings.notesFile),
    async obsAddress() {
      const { url } = settings.obs;
      return url ? { url, password: await openSecrets(context).get('obs') } : undefined;
    },
  });
  return {
    ...screen,
    observe: (look) => (look.service ? services : screen).observe(look),
    act: (order, stop) => (order.surface === 'service' ? services : screen).act(order, stop),
    close: async () => void (await Promise.all([services.close(), screen.close()])),
  };
}
