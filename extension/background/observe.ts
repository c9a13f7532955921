import type { Look } from '#contract';
import type { Observation, Tab } from '#vocabulary';
import type { FrameView } from '../frame-api.ts';
import { Unreachable } from './frame-link.ts';
import { dialogControls } from './script-dialog.ts';
import { viewFrame } from './stitch.ts';
import type { Front, OpenTab, Tabs } from './tabs.ts';
import { trim } from './trim.ts';

const LONGEST_TITLE = 200;
const LONGEST_URL = 2000;
const FORBIDDEN = 'Chrome does not let extensions read this page.';

type Content = Omit<Observation, 'surface' | 'title'>;

export async function observe(tabs: Tabs, look: Look): Promise<Observation> {
  const front = await tabs.front();
  const { tab, info, strip, zoom } = front;
  // The debugger's banner moves the page, so it must be up before anything is measured. A page that
  // cannot be attached to may still be readable; an action on it says why it cannot be worked.
  await Promise.allSettled([tab.devtools.attach()]);
  const content = await read(front, look);
  const { title, url } = describe(info);
  const busy = content.busy || info.pendingUrl !== undefined || undefined;
  return { surface: 'browser', title, url, zoom, tabs: listed(strip), ...content, busy };
}

function listed(strip: chrome.tabs.Tab[]): Tab[] {
  const [previous] = strip
    .filter(({ active }) => !active)
    .sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0));
  return strip.map((tab) => ({ ...describe(tab), previous: tab === previous || undefined }));
}

const describe = ({ id, title, url, pendingUrl, active }: chrome.tabs.Tab): Tab => ({
  id: String(id),
  title: (title ?? '').slice(0, LONGEST_TITLE),
  url: (url || pendingUrl || '').slice(0, LONGEST_URL),
  active,
});

async function read({ tab, info }: Front, look: Look): Promise<Content> {
  const box: [0, 0, number, number] = [0, 0, info.width ?? 0, info.height ?? 0];
  const page = { id: 'page', role: 'page', name: describe(info).title, box } as const;
  try {
    const view = tab.devtools.dialog() ?? (await tab.devtools.unlessDialog(viewTab(tab, look)));
    if (view && 'controls' in view) {
      const controls = trim(view.controls);
      const partial = view.partial || controls.length < view.controls.length || undefined;
      const { language, busy } = view;
      return {
        document: `${tab.id}:${view.token}`,
        url: view.key.url.slice(0, LONGEST_URL),
        language,
        controls,
        partial,
        busy,
      };
    }
    const dialog = tab.devtools.dialog();
    if (!dialog) return { document: `${tab.id}:`, controls: [page], busy: true };
    return { document: `${tab.id}:${dialog.serial}`, controls: dialogControls(page, dialog) };
  } catch (error) {
    const busy = info.status === 'loading';
    const unreadable = busy ? 'The page is still loading.' : whyUnreadable(error as Error, info);
    return { document: `${tab.id}:`, controls: [page], unreadable, busy };
  }
}

async function viewTab(tab: OpenTab, look: Look): Promise<FrameView> {
  try {
    return await viewFrame(tab, 0, look);
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    // A tab that is older than the extension has no content script yet.
    const target = { tabId: tab.id, allFrames: true };
    await chrome.scripting
      .executeScript({ target, files: ['content.js'], injectImmediately: true })
      .catch((cause) => Promise.reject(new Unreachable(FORBIDDEN, { cause })));
    return viewFrame(tab, 0, look);
  }
}

function whyUnreadable(error: Error, { url }: chrome.tabs.Tab): string {
  if (!(error instanceof Unreachable)) return error.message;
  return /^(about:blank|chrome:\/\/newtab)/.test(url ?? '') ? 'This tab is empty.' : FORBIDDEN;
}
