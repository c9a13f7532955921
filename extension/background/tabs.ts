import { Refusal } from '../refusal.ts';
import { createDevtools, type Devtools } from './devtools.ts';
import { createFrames, type Frames } from './frames.ts';

export interface OpenTab {
  id: number;
  frames: Frames;
  devtools: Devtools;
}

export interface Front {
  tab: OpenTab;
  info: chrome.tabs.Tab;
  /** All the tabs of its window, in order. */
  strip: chrome.tabs.Tab[];
}

export interface Tabs {
  front(): Promise<Front>;
  /** The tabs that have been in front. */
  known(): OpenTab[];
}

export function createTabs(): Tabs {
  const known = new Map<number, OpenTab>();
  chrome.tabs.onRemoved.addListener((id) => known.delete(id));
  chrome.debugger.onDetach.addListener(({ tabId = -1 }) => known.get(tabId)?.devtools.detached());
  chrome.debugger.onEvent.addListener(({ tabId = -1 }, method, details) =>
    known.get(tabId)?.devtools.notice(method, details),
  );

  return {
    async front() {
      const strip = await chrome.tabs.query({ lastFocusedWindow: true });
      const info = strip.find((tab) => tab.active);
      if (info?.id === undefined) throw new Refusal('Chrome has no window open.');
      const { id } = info;
      const tab = known.get(id) ?? { id, frames: createFrames(id), devtools: createDevtools(id) };
      known.set(id, tab);
      return { tab, info, strip };
    },
    known: () => [...known.values()],
  };
}
