import type { Delivery, Order } from '#contract';
import type { Action } from '#vocabulary';
import { Refusal, stale } from '../refusal.ts';
import { Unreachable } from './frame-link.ts';
import { createHand, type Hand } from './hand.ts';
import { press } from './keyboard.ts';
import { click, drag, hover, pointAt } from './pointer.ts';
import { answerDialog } from './script-dialog.ts';
import { workTab } from './tab-actions.ts';
import type { Tabs } from './tabs.ts';
import { format, write } from './writing.ts';

export async function act(tabs: Tabs, order: Order, stop: AbortSignal): Promise<Delivery> {
  const [tabId, token = ''] = order.document.split(':');
  let hand: Hand | undefined;
  try {
    const { tab } = await tabs.front();
    if (String(tab.id) !== tabId) throw stale('Another tab is in front now.');
    hand = createHand(tab, token, stop);
    await perform(hand, token, order.action);
    return { status: 'delivered' };
  } catch (error) {
    const reason = (error as Error).message;
    if (hand?.sent()) return { status: 'unknown', reason };
    const changed = error instanceof Unreachable || (error instanceof Refusal && error.stale);
    return { status: 'refused', reason, stale: changed };
  }
}

async function perform(hand: Hand, token: string, action: Action): Promise<void> {
  switch (action.kind) {
    case 'navigate':
    case 'history':
    case 'tab':
    case 'newTab':
    case 'zoom':
      return workTab(hand, action);
    case 'app':
    case 'window':
    case 'placeWindow':
      throw new Refusal('Apps and windows are worked through the desktop, not through Chrome.');
  }

  await hand.tab.devtools.attach();
  const dialog = hand.tab.devtools.dialog();
  if (dialog && dialog.serial !== token) throw stale('The page has opened a dialog.');
  if (dialog) return answerDialog(hand, dialog, action);
  if (!token) throw new Refusal('Sayso cannot work this page.');

  switch (action.kind) {
    case 'click':
      return click(hand, action.target, action.gesture);
    case 'hover':
      return hover(hand, action.target);
    case 'drag':
      return drag(hand, action);
    case 'point':
      return pointAt(hand, action);
    case 'focus':
      return hand.commit(() => hand.frame(action.target)('focus', action.target));
    case 'press':
      // Without a target this only checks that the page is still the same.
      await (action.target
        ? hand.frame(action.target)('focus', action.target)
        : hand.frame(0)('settle'));
      return press(hand, action.chords);
    case 'fill':
      return write(hand, { target: action.target, range: 'all' }, action.text);
    case 'edit':
      return write(hand, action, action.text);
    case 'select':
      await hand.commit(() => hand.frame(action.target)('place', action));
      return void (await hand.frame(action.target)('settle'));
    case 'format':
      return format(hand, action);
    case 'scroll':
    case 'choose':
    case 'set':
      return hand.commit(() => hand.frame(action.target)('apply', action));
    case 'find':
      return find(hand, action.text);
  }
}

async function find(hand: Hand, text: string): Promise<void> {
  if (await hand.frame(0)('find', text)) return;
  for (const frameId of hand.tab.frames.holders.keys()) {
    const [found] = await Promise.allSettled([hand.frame(frameId)('find', text)]);
    if (found.status === 'fulfilled' && found.value) return;
  }
  throw new Refusal(`“${text}” is not on this page.`);
}
