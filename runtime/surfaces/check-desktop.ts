import pino from 'pino';
import { isWayland } from '../../native/linux/session.ts';
import type { Finding } from '../finding.ts';
import { createHealth } from '../health.ts';
import { type DesktopSurface, hasDisplay, startDesktopSurface } from './desktop.ts';

const check = 'desktop';

const NO_DISPLAY: Finding = {
  check,
  verdict: 'warning',
  detail: 'There is no display, so Sayso can work only in Chrome.',
  remedy: 'Run Sayso inside your desktop session.',
};
const WAYLAND: Finding = {
  check,
  verdict: 'warning',
  detail:
    'On Wayland, Sayso can open apps, press their buttons and edit their text. It cannot send keys, move the pointer, draw numbers or manage windows.',
  remedy: 'Log in to an X11 session for all of them.',
};
const INSTALL = 'Install at-spi2-core, libxtst6 and libxinerama1, then log in again.';

/** Starts the desktop Surface as the runtime would. With `smoke`, it also reads a window. */
export async function checkDesktop({ smoke }: { smoke: boolean }): Promise<Finding[]> {
  if (!hasDisplay()) return [NO_DISPLAY];
  const health = createHealth();
  const surface = startDesktopSurface({ health, log: pino({ enabled: false }) });
  try {
    await surface.ready();
    const access = health.conditions()['desktop access'];
    if (access?.state === 'needs_attention') {
      return [{ check, verdict: 'failed', detail: access.problem, remedy: access.remedy }];
    }
    const ready: Finding = { check, verdict: 'ok', detail: 'Sayso can read and work other apps.' };
    return [isWayland() ? WAYLAND : ready, ...(smoke ? [await readFront(surface)] : [])];
  } catch (error) {
    const remedy = process.platform === 'linux' ? INSTALL : 'Install Sayso again.';
    return [{ check, verdict: 'failed', detail: (error as Error).message, remedy }];
  } finally {
    await surface.close();
  }
}

async function readFront(surface: DesktopSurface): Promise<Finding> {
  const seen = await surface.observe({ reach: 'desktop', words: [], include: [] });
  const { controls, windows = [], apps = [], unreadable } = seen;
  if (unreadable) {
    const remedy = 'Bring another app to the front. One started before Sayso may need a restart.';
    return { check, verdict: 'warning', detail: unreadable, remedy };
  }
  const detail = `Read ${controls.length} controls, ${windows.length} windows and ${apps.length} apps.`;
  return { check, verdict: 'ok', detail };
}
