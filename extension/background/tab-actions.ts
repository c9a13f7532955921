import type { ActionOf } from '#vocabulary';
import { Refusal, stale } from '../refusal.ts';
import type { Hand } from './hand.ts';
import type { OpenTab } from './tabs.ts';

type TabAction = ActionOf<'navigate' | 'history' | 'tab' | 'newTab' | 'zoom'>;

/** Any other kind of address could run a script or start a program. */
const SCHEMES = new Set(['http:', 'https:', 'file:', 'about:', 'chrome:']);

/** The actions that need no access to the page. Chrome rejects a call that it did not carry out. */
export async function workTab(hand: Hand, action: TabAction): Promise<void> {
  await hand.commit(() =>
    call(hand.tab, action).catch((error: Error) =>
      Promise.reject(error instanceof Refusal ? error : new Refusal(error.message)),
    ),
  );
}

async function call(tab: OpenTab, action: TabAction): Promise<unknown> {
  const tabId = tab.id;
  switch (action.kind) {
    case 'navigate':
      return chrome.tabs.update(tabId, { url: address(action.url) });
    case 'newTab':
      return chrome.tabs.create({ url: action.url && address(action.url) });
    case 'zoom':
      return chrome.tabs.setZoom(tabId, action.factor);
    case 'history':
      return action.go === 'reload' ? chrome.tabs.reload(tabId) : step(tab, action.go);
    case 'tab': {
      const id = Number(action.tab);
      await chrome.tabs.get(id).catch(() => Promise.reject(stale('That tab has been closed.')));
      return action.go === 'close'
        ? chrome.tabs.remove(id)
        : chrome.tabs.update(id, { active: true });
    }
  }
}

/** Chrome's own Back skips every page that was read and never pressed, so the debugger goes first. */
async function step({ id, devtools }: OpenTab, go: 'back' | 'forward'): Promise<unknown> {
  const nowhere = (): Promise<never> =>
    Promise.reject(new Refusal(`There is no page to go ${go} to.`));
  const [history] = await Promise.allSettled([
    devtools.attach().then(() => devtools.send('Page.getNavigationHistory', {})),
  ]);
  const plain = (): Promise<void> =>
    chrome.tabs[go === 'back' ? 'goBack' : 'goForward'](id).catch(nowhere);
  if (history.status === 'rejected') return plain();
  const { currentIndex, entries } = history.value as {
    currentIndex: number;
    entries: { id: number }[];
  };
  const entry = entries[currentIndex + (go === 'back' ? -1 : 1)];
  return entry ? devtools.send('Page.navigateToHistoryEntry', { entryId: entry.id }) : nowhere();
}

function address(text: string): string {
  if (URL.canParse(text) && SCHEMES.has(new URL(text).protocol)) return text;
  throw new Refusal(`“${text}” is not a web address.`);
}
