import type { FrameApi, FrameReply, FrameRequest } from '../frame-api.ts';
import { Refusal, stale } from '../refusal.ts';
import { createFrameApi } from './api.ts';
import { createPage } from './page.ts';

const page = createPage();
const api = createFrameApi(page);

async function answer({ id, method, argument, token }: FrameRequest): Promise<FrameReply> {
  try {
    if (token !== undefined && token !== page.token) throw stale('The page has changed.');
    const handler = api[method] as (argument: unknown) => ReturnType<FrameApi[typeof method]>;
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
