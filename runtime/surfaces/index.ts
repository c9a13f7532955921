import type { Context } from '../context.ts';
import { startBrowserSurface } from './browser.ts';
import { startDesktopSurface } from './desktop.ts';
import { route, type Surfaces } from './route.ts';

export type { Surfaces };

export async function startSurfaces(context: Context): Promise<Surfaces> {
  return route(await startBrowserSurface(context), startDesktopSurface(context));
}
