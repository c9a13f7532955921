import type { Camera, Look, Surface } from '#contract';
import type { Action, Observation, SurfaceName } from '#vocabulary';
import type { Survey } from '../../native/surface/api.ts';
import { refused } from './refused.ts';

/** A Surface that may come and go. Its questions are answered from memory, without a message. */
export interface Attached extends Surface, Camera {
  connected(): boolean;
  close(): Promise<void>;
}

export interface AttachedBrowser extends Attached {
  /** The connected Chrome has no window on the desktop. */
  headless(): boolean;
  /** Chrome believes that one of its tabbed windows has the keyboard. */
  inFront(): boolean;
  pid(): number | undefined;
}

export interface AttachedDesktop extends Attached {
  survey(): Promise<Survey>;
  /** Whether another process, or a dialog of this one, is certainly in front. */
  covers(pid: number): Promise<boolean>;
}

/** These are the desktop's to do, even when they were decided on a page. */
const BEYOND_THE_PAGE = new Set<Action['kind']>(['app', 'window', 'placeWindow', 'folder']);

export interface Surfaces extends Surface, Camera {
  connected(): SurfaceName[];
  survey(): Promise<Survey>;
  close(): Promise<void>;
}

/** Makes one Surface of two: each look goes to whichever knows what is in front. */
export function route(browser: AttachedBrowser, desktop: AttachedDesktop): Surfaces {
  const named: Partial<Record<SurfaceName, Attached>> = { browser, desktop };
  let seen: Attached = browser;
  let marked: Surface | undefined;

  const isFramed = (): boolean => !browser.headless() && desktop.connected();

  function choose({ reach }: Look): Attached {
    if (!browser.connected()) return desktop;
    if (!isFramed()) return browser;
    return reach !== 'desktop' && browser.inFront() ? browser : desktop;
  }

  async function observe(look: Look): Promise<Observation> {
    seen = choose(look);
    if (seen === desktop || !isFramed()) return seen.observe(look);
    // A wider look at a page takes in the apps around it, so that "open notes" can mean either.
    const around = /named|visible/.test(look.reach) ? {} : desktop.survey().catch(() => ({}));
    const page = Promise.all([browser.observe(look), around]);
    // On X11 Chrome is not told that it lost the focus. Both are asked at once, so this costs no time.
    const pid = browser.pid();
    void Promise.allSettled([page]);
    if (pid && (await desktop.covers(pid))) return (seen = desktop).observe(look);
    return Object.assign(...(await page), { framed: true });
  }

  return {
    observe,
    photograph: () => seen.photograph(),
    async act(order, stop) {
      if (BEYOND_THE_PAGE.has(order.action.kind)) return desktop.act(order, stop);
      return (
        named[order.surface]?.act(order, stop) ?? refused(`Sayso has no ${order.surface} Surface.`)
      );
    },
    async mark(marks) {
      const stale = marked === seen ? undefined : marked;
      marked = marks.length > 0 ? seen : undefined;
      await Promise.all([stale?.mark([]), seen.mark(marks)]);
    },
    survey: desktop.survey,
    connected: () => (['browser', 'desktop'] as const).filter((name) => named[name]?.connected()),
    close: async () => void (await Promise.all([browser.close(), desktop.close()])),
  };
}
