import type { FrameReply, FrameRequest } from '../frame-api.ts';
import { Refusal } from '../refusal.ts';

/** The frame has no content script, or its page went before it answered. */
export class Unreachable extends Error {}

export type FrameLink = (request: Omit<FrameRequest, 'id'>) => Promise<unknown>;

/** Opens a port to the content script of one frame. It closes when the frame's page goes. */
export function linkFrame(tabId: number, frameId: number, onClose: () => void): FrameLink {
  const port = chrome.tabs.connect(tabId, { frameId, name: String(frameId) });
  const pending = new Map<number, PromiseWithResolvers<unknown>>();
  let serial = 0;

  port.onMessage.addListener((reply: FrameReply) => {
    const request = pending.get(reply.id);
    pending.delete(reply.id);
    if ('refusal' in reply) request?.reject(new Refusal(reply.refusal, reply.stale));
    else if ('fault' in reply) request?.reject(new Error(reply.fault));
    else request?.resolve(reply.answer);
  });
  port.onDisconnect.addListener(() => {
    onClose();
    const cause = chrome.runtime.lastError;
    for (const { reject } of pending.values()) {
      reject(new Unreachable('The page has changed.', { cause }));
    }
  });

  return (request) => {
    const reply = Promise.withResolvers<unknown>();
    pending.set(++serial, reply);
    port.postMessage({ ...request, id: serial });
    return reply.promise;
  };
}
