import { BehaviorSubject, type Observable, of } from 'rxjs';
import type { DesktopApi, DesktopNotice } from '../../native/surface/api.ts';
import type { Label } from '../../native/surface/platform.ts';
import type { Context } from '../context.ts';
import { startChild } from '../processes/child.ts';
import type { AttachedDesktop } from './route.ts';
import { refused } from './refused.ts';

/** Longer than the deadlines inside the child, whose messages name the app that hangs. */
const HUNG_AFTER_MS = 19_000;
const NO_DISPLAY = 'There is no display, so Sayso can work only in Chrome.';

export interface DesktopSurface extends AttachedDesktop {
  /** Settles when its process has loaded, or has failed to. */
  ready(): Promise<void>;
  /** The marks as they lie on the screen, for an overlay where the platform draws none. */
  labels$: Observable<Label[]>;
}

export const hasDisplay = (): boolean =>
  process.platform === 'darwin' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** The desktop Surface. Accessibility calls can block, so it lives in a process of its own. */
export function startDesktopSurface(context: Pick<Context, 'health' | 'log'>): DesktopSurface {
  const { health } = context;
  if (!hasDisplay()) {
    health.report('desktop', { state: 'ok', note: NO_DISPLAY });
    return absent('There is nothing to look at: no display, and Chrome is not connected.');
  }

  const labels$ = new BehaviorSubject<Label[]>([]);
  let usable = false;
  const child = startChild<DesktopApi, DesktopNotice>(context, {
    name: 'desktop',
    hungAfterMs: HUNG_AFTER_MS,
    onNotice({ obstruction }) {
      usable = !obstruction;
      health.report(
        'desktop access',
        obstruction ? { state: 'needs_attention', ...obstruction } : OK,
      );
    },
    onExit: () => (usable = false),
  });

  return {
    observe: (look) => child.call('observe', look),
    photograph: () => child.call('photograph'),
    survey: () => child.call('survey'),
    covers: (pid) => child.call('covers', pid),
    async act(order, stop) {
      if (stop.aborted) return refused('Stopped.');
      // If the child has ended, so has its input.
      const halt = (): void => void Promise.allSettled([child.call('stop')]);
      stop.addEventListener('abort', halt);
      return child.call('act', order).finally(() => stop.removeEventListener('abort', halt));
    },
    mark: async (marks) => labels$.next(await child.call('mark', marks)),
    labels$,
    connected: () => usable,
    ready: child.ready,
    close: child.close,
  };
}

const OK = { state: 'ok' } as const;

const absent = (reason: string): DesktopSurface => ({
  observe: () => Promise.reject(new Error(reason)),
  photograph: () => Promise.reject(new Error(reason)),
  survey: async () => ({}),
  covers: async () => false,
  act: async () => refused(reason),
  mark: async () => undefined,
  labels$: of([]),
  connected: () => false,
  ready: async () => undefined,
  close: async () => undefined,
});
