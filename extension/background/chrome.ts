import type { Surface } from '#contract';
import { act } from './act.ts';
import { observe } from './observe.ts';
import { createTabs } from './tabs.ts';

/** The Surface that is the front tab of this Chrome. */
export function createChrome(): Surface {
  const tabs = createTabs();
  return {
    observe: (look) => observe(tabs, look),
    act: (order, stop) => act(tabs, order, stop),
    async mark(marks) {
      const front = marks.length > 0 ? (await tabs.front()).tab : undefined;
      await Promise.all(tabs.known().map((tab) => tab.frames.mark(tab === front ? marks : [])));
    },
  };
}
