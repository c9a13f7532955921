import type { Context } from '../context.ts';
import { startBrowserSurface } from './browser.ts';
import { renewEveryday } from './browser/connect-everyday.ts';
import { type DesktopSurface, startDesktopSurface } from './desktop.ts';
import { withPixels } from './pixels.ts';
import { route, type Surfaces } from './route.ts';
import { startEyesight } from './start-eyesight.ts';
import { type Aside, createAside } from './step-aside.ts';

export type { Surfaces };

export interface ForInterface extends Pick<DesktopSurface, 'labels$'> {
  aside: Aside;
}

export async function startSurfaces(context: Context): Promise<Surfaces & ForInterface> {
  renewEveryday(context.home);
  const [browser, desktop] = [await startBrowserSurface(context), startDesktopSurface(context)];
  const semantic = route(browser, desktop);
  const eyesight = startEyesight(context);
  return {
    ...semantic,
    ...withPixels(semantic, eyesight, () => context.settings.screenAccess !== 'off'),
    aside: createAside(semantic, browser, desktop),
    labels$: desktop.labels$,
    close: async () => void (await Promise.all([semantic.close(), eyesight.close()])),
  };
}
