import type { ActionOf } from '#vocabulary';
import { Refusal, stale } from '../refusal.ts';
import type { Hand } from './hand.ts';

type TabAction = ActionOf<'navigate' | 'history' | 'tab' | 'newTab' | 'zoom'>;

/** Any other kind of address could run a script or start a program. */
const SCHEMES = new Set(['http:', 'https:', 'file:', 'about:', 'chrome:']);

/** The actions that need no access to the page. Chrome rejects a call that it did not carry out. */
export async function workTab(hand: Hand, action: TabAction): Promise<void> {
  await hand.commit(() =>
    call(hand.tab.id, action).catch((error: Error) =>
      Promise.reject(error instanceof Refusal ? error : new Refusal(error.message)),
    ),
  );
}

async function call(tabId: number, action: TabAction): Promise<unknown> {
  switch (action.kind) {
    case 'navigate':
      return chrome.tabs.update(tabId, { url: address(action.url) });
    case 'newTab':
      return chrome.tabs.create({ url: action.url && address(action.url) });
    case 'zoom':
      return chrome.tabs.setZoom(tabId, action.factor);
    case 'history':
      if (action.go === 'reload') return chrome.tabs.reload(tabId);
      return chrome.tabs[action.go === 'back' ? 'goBack' : 'goForward'](tabId).catch(() =>
        Promise.reject(new Refusal(`There is no page to go ${action.go} to.`)),
      );
    case 'tab': {
      const id = Number(action.tab);
      await chrome.tabs.get(id).catch(() => Promise.reject(stale('That tab has been closed.')));
      return action.go === 'close'
        ? chrome.tabs.remove(id)
        : chrome.tabs.update(id, { active: true });
    }
  }
}

function address(text: string): string {
  if (URL.canParse(text) && SCHEMES.has(new URL(text).protocol)) return text;
  throw new Refusal(`“${text}” is not a web address.`);
}
