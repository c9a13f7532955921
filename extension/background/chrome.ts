import type { Surface } from '#contract';
import type { Snapshot } from '../protocol.ts';
import { act } from './act.ts';
import { observe } from './observe.ts';
import { photograph } from './photograph.ts';
import { createTabs } from './tabs.ts';

export interface Chrome extends Surface {
  photograph(): Promise<Snapshot>;
}

/** The Surface that is the front tab of this Chrome. */
export function createChrome(): Chrome {
  const tabs = createTabs();
  return {
    observe: (look) => observe(tabs, look),
    act: (order, stop) => act(tabs, order, stop),
    photograph: () => photograph(tabs),
    async mark(marks) {
      const front = marks.length > 0 ? (await tabs.front()).tab : undefined;
      await Promise.all(tabs.known().map((tab) => tab.frames.mark(tab === front ? marks : [])));
    },
  };
}
