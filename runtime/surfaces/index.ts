import type { Context } from '../context.ts';
import { startBrowserSurface } from './browser.ts';
import { startDesktopSurface } from './desktop.ts';
import { withPixels } from './pixels.ts';
import { route, type Surfaces } from './route.ts';
import { startEyesight } from './start-eyesight.ts';

export type { Surfaces };

export async function startSurfaces(context: Context): Promise<Surfaces> {
  const semantic = route(await startBrowserSurface(context), startDesktopSurface(context));
  const eyesight = startEyesight(context);
  return {
    ...semantic,
    ...withPixels(semantic, eyesight, () => context.settings.screenAccess !== 'off'),
    close: async () => void (await Promise.all([semantic.close(), eyesight.close()])),
  };
}
