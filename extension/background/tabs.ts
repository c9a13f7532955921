import { Refusal } from '../refusal.ts';
import { createDevtools, type Devtools } from './devtools.ts';
import { createFrames, type Frames } from './frames.ts';

const TAB_EVENTS = [
  'Activated',
  'Attached',
  'Created',
  'Detached',
  'Moved',
  'Removed',
  'Replaced',
  'Updated',
  'ZoomChange',
] as const;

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
  zoom: number;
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

  // Asking Chrome costs as much as reading a small page, so the answer is kept until it tells of a
  // change. Its events and the runtime's requests arrive in the order in which they happened.
  let kept: Promise<Front> | undefined;
  const forget = (): void => (kept = undefined);
  const changes = [
    ...TAB_EVENTS.map((name) => chrome.tabs[`on${name}`]),
    chrome.windows.onFocusChanged,
    chrome.webNavigation.onBeforeNavigate,
  ];
  for (const change of changes) change.addListener(forget);

  async function ask(): Promise<Front> {
    const strip = await chrome.tabs.query({ lastFocusedWindow: true });
    const info = strip.find((tab) => tab.active);
    if (info?.id === undefined) throw new Refusal('Chrome has no window open.');
    const { id } = info;
    const tab = known.get(id) ?? { id, frames: createFrames(id), devtools: createDevtools(id) };
    known.set(id, tab);
    // Nothing is told of a navigation that comes to nothing.
    if (info.pendingUrl) forget();
    return { tab, info, strip, zoom: await chrome.tabs.getZoom(id) };
  }

  return {
    front() {
      kept ??= ask();
      kept.catch(forget);
      return kept;
    },
    known: () => [...known.values()],
  };
}
