import type { Look, Surface } from '#contract';
import type { SurfaceName } from '#vocabulary';

/** A Surface that may come and go. Its questions are answered from memory, without a message. */
export interface Attached extends Surface {
  connected(): boolean;
  close(): Promise<void>;
}

export interface AttachedBrowser extends Attached {
  /** The connected Chrome has no window on the desktop. */
  headless(): boolean;
  /** One of its tabbed windows has the keyboard: not another app, a dialog or a file picker. */
  inFront(): boolean;
}

export interface Surfaces extends Surface {
  connected(): SurfaceName[];
  close(): Promise<void>;
}

/** Makes one Surface of two: each look goes to whichever knows what is in front. */
export function route(browser: AttachedBrowser, desktop: Attached): Surfaces {
  const named: Partial<Record<SurfaceName, Attached>> = { browser, desktop };
  let seen: Surface = browser;
  let marked: Surface | undefined;

  function choose({ reach }: Look): Surface {
    if (!browser.connected()) return desktop;
    if (browser.headless() || !desktop.connected()) return browser;
    return reach !== 'desktop' && browser.inFront() ? browser : desktop;
  }

  return {
    observe: (look) => (seen = choose(look)).observe(look),
    async act(order, stop) {
      const reason = `Sayso has no ${order.surface} Surface.`;
      return named[order.surface]?.act(order, stop) ?? { status: 'refused', reason, stale: false };
    },
    async mark(marks) {
      const stale = marked === seen ? undefined : marked;
      marked = marks.length > 0 ? seen : undefined;
      await Promise.all([stale?.mark([]), seen.mark(marks)]);
    },
    connected: () => (['browser', 'desktop'] as const).filter((name) => named[name]?.connected()),
    close: async () => void (await Promise.all([browser.close(), desktop.close()])),
  };
}
