import type { FrameReply, FrameRequest } from '../frame-api.ts';
import { Refusal, stale } from '../refusal.ts';
import { createFrameApi } from './api.ts';
import { createPage } from './page.ts';

export function serveFrame(): void {
  const page = createPage();
  const api = createFrameApi(page);

  async function answer(request: FrameRequest): Promise<FrameReply> {
    const { id, method, argument, token, expires } = request;
    try {
      if (token !== undefined && token !== page.token) throw stale('The page has changed.');
      // A page that was hung must not act on what the user has been told has failed.
      if (Date.now() > expires) throw new Refusal('The page is not responding.');
      const handler = api[method] as (argument: unknown) => unknown;
      return { id, answer: await handler(argument) };
    } catch (error) {
      if (error instanceof Refusal) return { id, refusal: error.message, stale: error.stale };
      return { id, fault: `The page could not be worked (${(error as Error).message}).` };
    }
  }

  // Only the extension itself can open this port; the page has no way in.
  chrome.runtime.onConnect.addListener((port) => {
    page.ids.belongTo(Number(port.name));
    port.onMessage.addListener(async (request) => port.postMessage(await answer(request)));
  });
}
