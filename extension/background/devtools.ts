import { Refusal } from '../refusal.ts';

/** Chrome shows a banner while a debugger is attached, so an unused one lets go. */
const IDLE_MS = 5 * 60_000;

/** A box from `alert`, `confirm`, `prompt` or `beforeunload`. The page is frozen while it shows. */
export interface ScriptDialog {
  serial: string;
  type: 'alert' | 'confirm' | 'prompt' | 'beforeunload';
  message: string;
  /** What a prompt will answer. */
  text: string;
}

/** One tab's debugger session, whose input the page sees as the user's own. */
export interface Devtools {
  attach(): Promise<void>;
  send(method: string, parameters: Record<string, unknown>): Promise<unknown>;
  dialog(): ScriptDialog | undefined;
  /** Gives up on the work, with `undefined`, as soon as a dialog freezes the page. */
  unlessDialog<Result>(work: Promise<Result>): Promise<Result | undefined>;
  notice(method: string, details: object | undefined): void;
  detached(): void;
}

/**
 * Chrome refuses each command, unsent, while the page holds a frame that extensions may not debug:
 * another extension's, such as a password manager's, or a `srcdoc` frame with a fragment.
 */
export const isBarred = ({ message }: Error): boolean => message.startsWith('Cannot access');

export function createDevtools(tabId: number): Devtools {
  const waiting = new Set<(nothing: undefined) => void>();
  let attached: Promise<void> | undefined;
  let idle: ReturnType<typeof setTimeout> | undefined;
  let dialog: ScriptDialog | undefined;

  let barred: Error | undefined;

  const send: Devtools['send'] = (method, parameters) =>
    barred ? Promise.reject(barred) : chrome.debugger.sendCommand({ tabId }, method, parameters);

  function detached(): void {
    clearTimeout(idle);
    attached = dialog = undefined;
  }

  async function connect(): Promise<void> {
    barred = undefined;
    await chrome.debugger.attach({ tabId }, '1.3').catch((error: Error) => {
      // A session outlives the service worker that opened it.
      if (error.message.includes('already attached')) return;
      detached();
      if (isBarred(error)) return void (barred = error);
      throw new Refusal(`Chrome does not let Sayso send input to this page (${error.message})`);
    });
    // Only for word of dialogs. A hung page never answers it.
    if (!barred) send('Page.enable', {}).catch(console.warn);
  }

  return {
    attach() {
      clearTimeout(idle);
      idle = setTimeout(() => chrome.debugger.detach({ tabId }).finally(detached), IDLE_MS);
      return (attached ??= connect());
    },
    send,
    dialog: () => dialog,
    unlessDialog: (work) =>
      new Promise((resolve, reject) => {
        waiting.add(resolve);
        work.then(resolve, reject).finally(() => waiting.delete(resolve));
      }),
    notice(method, details) {
      if (method === 'Page.javascriptDialogClosed') dialog = undefined;
      if (method !== 'Page.javascriptDialogOpening') return;
      const { type, message, defaultPrompt } = details as ScriptDialog & { defaultPrompt?: string };
      dialog = { serial: crypto.randomUUID(), type, message, text: defaultPrompt ?? '' };
      for (const release of waiting) release(undefined);
    },
    detached,
  };
}
