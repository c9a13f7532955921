import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Look, Order, Surface } from '#contract';
import { type Action, isOwnScreen, type Observation } from '#vocabulary';
import type { AttachedBrowser, AttachedDesktop } from './route.ts';

/** How the user came to Sayso's window: from another tab beside it, or from another window. */
export const Behind = z.enum(['tab', 'window']);
export type Behind = z.infer<typeof Behind>;

const GLANCE: Look = { reach: 'named', words: [], include: [] };
const LOOKS = 80;
const PAUSE_MS = 25;

interface Covered {
  title: string;
  /** What brings it back. Absent if it is in front already. */
  order?: Order;
}

export type Aside = ReturnType<typeof createAside>;

/**
 * To type in the palette or press Undo, the user has had to put Sayso in front of their work.
 * Going back is no task: it must leave a question open, and must not be what "undo" takes back.
 */
export function createAside(surface: Surface, browser: AttachedBrowser, desktop: AttachedDesktop) {
  function tabBehind({ document, tabs = [] }: Observation): Covered | undefined {
    const tab = tabs.find((each) => each.previous && !isOwnScreen(each));
    if (!tab) return undefined;
    const action: Action = { kind: 'tab', go: 'switch', tab: tab.id };
    return { title: tab.title, order: { surface: 'browser', document, action } };
  }

  async function covered(behind: Behind): Promise<Covered | undefined> {
    const page = browser.connected() ? await browser.observe(GLANCE) : undefined;
    const isWindowed = desktop.connected() && !browser.headless();
    const { windows = [] } = isWindowed ? await desktop.survey() : {};
    const front = windows.find(({ active }) => active) ?? page;
    if (front && !isOwnScreen(front)) return { title: front.title };

    const tab = page && isOwnScreen(page) ? tabBehind(page) : undefined;
    const window = windows.find((each) => !isOwnScreen(each) && each.state !== 'minimised');
    if (!window || (tab && behind === 'tab')) return tab;
    const action: Action = { kind: 'window', go: 'focus', window: window.id };
    return { title: window.title, order: { surface: 'desktop', document: '', action } };
  }

  async function send(order: Order): Promise<void> {
    const delivery = await surface.act(order, AbortSignal.timeout(10_000));
    if (delivery.status !== 'delivered') throw new Error(delivery.reason);
  }

  return {
    /** What `step` would leave in front, with its controls if they can be seen from here. */
    async look(behind: Behind): Promise<{ title?: string; observation?: Observation }> {
      const target = await covered(behind);
      if (target?.order || !(browser.connected() || desktop.connected()))
        return { title: target?.title };
      const observation = await surface.observe({ ...GLANCE, reach: 'visible' });
      return { title: observation.title, observation };
    },
    /** Where Sayso's window covers nothing that Sayso can reach, it stays. */
    async step(behind: Behind): Promise<void> {
      const target = await covered(behind);
      if (!target?.order) return;
      await send(target.order);
      for (let looks = 0; looks < LOOKS; looks++, await sleep(PAUSE_MS)) {
        if (!isOwnScreen(await surface.observe(GLANCE))) return;
      }
      throw new Error(`“${target.title}” did not come to the front, so nothing was done.`);
    },
    async openPage(url: string): Promise<void> {
      const { document } = await browser.observe(GLANCE);
      await send({ surface: 'browser', document, action: { kind: 'newTab', url } });
    },
  };
}
