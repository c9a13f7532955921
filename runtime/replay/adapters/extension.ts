import { isDeepStrictEqual } from 'node:util';
import { type Delivery, type Look, type Order, targetOf } from '#contract';
import type { Action, Observation } from '#vocabulary';
import { type Chrome, createChrome } from '../../../extension/background/chrome.ts';
import { type Command, frameIdOf } from '../../../extension/frame-api.ts';
import { stagedChrome } from './staged-chrome.ts';

/** The extension's own service worker, above a Chrome made from the recording. */
function onWorker<Result>(
  screen: Observation,
  sent: Command[],
  work: (worker: Chrome) => Promise<Result>,
): Promise<Result> {
  const { api, detach } = stagedChrome(screen, sent);
  Object.assign(globalThis, { chrome: api });
  // An attached debugger has a timer, which would keep this process alive for minutes.
  return work(createChrome()).finally(detach);
}

/** Only a page that could be read has a content script to stand in for. */
const isStaged = ({ document }: Observation): boolean => /^\d+:./.test(document);

/** The service worker must hand on every control that the page described. */
export async function observeAgain(look: Look, recorded: Observation): Promise<Observation> {
  if (!isStaged(recorded)) return recorded;
  const { controls, document } = await onWorker(recorded, [], (worker) => worker.observe(look));
  if (isDeepStrictEqual([controls, document], [recorded.controls, recorded.document])) {
    return recorded;
  }
  throw new Error('The extension no longer reports the page as it was.');
}

/** It must deliver the order, and press or type exactly what was ordered, once. */
export async function deliverAgain(order: Order, screen: Observation): Promise<Delivery> {
  const { action } = order;
  // Which frame held which is not in the recording.
  const inFrame = frameIdOf(targetOf(action)?.id ?? '') !== 0;
  if (!isStaged(screen) || inFrame) return { status: 'delivered' };
  const sent: Command[] = [];
  const delivery = await onWorker(screen, sent, (worker) =>
    worker.act(order, new AbortController().signal),
  );
  if (delivery.status !== 'delivered' || isExactly(action, sent)) return delivery;
  throw new Error('The extension sends Chrome other input than was ordered.');
}

function isExactly(action: Action, sent: Command[]): boolean {
  const count = (type: RegExp): number =>
    sent.filter(([, event]) => type.test(String(event?.type))).length;
  const [presses, releases] = [count(/^mousePressed$/), count(/^mouseReleased$/)];
  const insertions = sent.filter(([method]) => method === 'Input.insertText');
  if (presses !== releases) return false;
  switch (action.kind) {
    case 'click':
      return presses === (action.gesture === 'double' ? 2 : 1);
    case 'press':
      return presses === 0 && count(/^(keyDown|rawKeyDown)$/) === action.chords.length;
    case 'fill':
    case 'edit':
      return /^$|[\r\n]/.test(action.text)
        ? insertions.length <= 1
        : isDeepStrictEqual(insertions, [['Input.insertText', { text: action.text }]]);
    default:
      return true;
  }
}
