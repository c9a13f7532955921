import { type Call, type FromExtension, HOST_NAME, ToExtension } from '../protocol.ts';
import type { Chrome } from './chrome.ts';

const RECONNECT_MS = 300;
/** A host that ends this soon is missing or broken, and is tried less often. */
const STILLBORN_MS = 1000;

/** Keeps a native host running, and answers the runtime behind it. Nobody else is listened to. */
export function serveRuntime(surface: Chrome): void {
  const born = Date.now();
  const port = chrome.runtime.connectNative(HOST_NAME);
  let acting = new AbortController();
  let open = true;

  const send = (message: FromExtension): void => (open ? port.postMessage(message) : undefined);

  async function answer(call: Call): Promise<unknown> {
    switch (call.method) {
      case 'observe':
        return surface.observe(call.look);
      case 'act':
        return surface.act(call.order, acting.signal);
      case 'mark':
        return surface.mark(call.marks);
      case 'photograph':
        return surface.photograph();
      case 'stop':
        acting.abort();
        acting = new AbortController();
    }
  }

  async function announce(): Promise<void> {
    const windows = await chrome.windows.getAll({ windowTypes: ['normal', 'popup'] });
    const inFront = windows.some((window) => window.focused);
    const headless = navigator.userAgent.includes('HeadlessChrome');
    send({ type: 'presence', presence: { inFront, headless } });
  }

  port.onMessage.addListener((message) => {
    const { id, call } = ToExtension.parse(message);
    answer(call).then(
      (result) => send({ type: 'answer', id, answer: result }),
      (error: Error) => send({ type: 'failure', id, reason: error.message }),
    );
  });
  port.onDisconnect.addListener(() => {
    console.info('Disconnected from Sayso:', chrome.runtime.lastError?.message);
    open = false;
    acting.abort();
    chrome.windows.onFocusChanged.removeListener(announce);
    const wait = Date.now() - born < STILLBORN_MS ? STILLBORN_MS : RECONNECT_MS;
    setTimeout(serveRuntime, wait, surface);
  });
  chrome.windows.onFocusChanged.addListener(announce);
  void announce();
}
