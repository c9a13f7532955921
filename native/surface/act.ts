import type { Delivery, Order } from '#contract';
import type { Action } from '#vocabulary';
import { type Attempt, beginAttempt, type Parts } from './attempt.ts';
import { focus, press } from './keyboard.ts';
import { manage, type Management } from './manage.ts';
import { click, drag, hover, pointAt, scroll } from './pointer.ts';
import { Refusal } from './refusal.ts';
import { edit, fill, format, select } from './text.ts';
import { choose, set } from './values.ts';

/** Whatever goes wrong before the first input is a refusal. After it, the outcome is unknown. */
export async function act(order: Order, parts: Omit<Parts, 'commit'>): Promise<Delivery> {
  let sent = false;
  try {
    await carryOut(order, { ...parts, commit: () => (sent = true) });
    return { status: 'delivered' };
  } catch (error) {
    const reason = (error as Error).message;
    if (sent) return { status: 'unknown', reason };
    return { status: 'refused', reason, stale: error instanceof Refusal && error.stale };
  }
}

async function carryOut({ document, action }: Order, parts: Parts): Promise<unknown> {
  const { platform, sight, stop, commit } = parts;
  if (isManagement(action)) {
    const run = await manage(action, platform);
    if (stop.aborted) throw new Refusal('Stopped.');
    commit();
    return run();
  }
  const window = await platform.windows.front();
  if (!window || sight.documentOf(window) !== document) {
    const open = await platform.windows.list();
    // Not stale: a fresh look would find the same words in the window that took the focus.
    if (open.some((each) => sight.documentOf(each) === document))
      throw new Refusal('The window lost the focus.');
    throw new Refusal('The window has closed.', true);
  }
  return perform(beginAttempt(window, parts), action);
}

const isManagement = (action: Action): action is Management =>
  ['app', 'window', 'placeWindow', 'folder', 'newTab'].includes(action.kind);

function perform(attempt: Attempt, action: Exclude<Action, Management>): Promise<unknown> {
  switch (action.kind) {
    case 'click':
      return click(attempt, action);
    case 'hover':
      return hover(attempt, action);
    case 'drag':
      return drag(attempt, action);
    case 'point':
      return pointAt(attempt, action);
    case 'scroll':
      return scroll(attempt, action);
    case 'focus':
      return focus(attempt, action.target);
    case 'press':
      return press(attempt, action);
    case 'fill':
      return fill(attempt, action);
    case 'edit':
      return edit(attempt, action);
    case 'select':
      return select(attempt, action);
    case 'format':
      return format(attempt, action);
    case 'choose':
      return choose(attempt, action);
    case 'set':
      return set(attempt, action);
    default:
      throw new Refusal('That works only in Chrome. Here, say the name of the app’s own command.');
  }
}
