import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Target, Window } from '#vocabulary';
import type { Sighting } from './describe.ts';
import type { Input, Platform } from './platform.ts';
import { Refusal } from './refusal.ts';
import type { Sight } from './sight.ts';

const POLL_MS = 15;
/** The talk key may be down again already, for the next command. */
const MODIFIER_WAIT_MS = 4000;

/** One try at one action in one window. Every piece of input goes through `send`. */
export interface Attempt {
  window: Window;
  /** The target as it is now, if it is still the control that was meant and can be used. */
  recheck(target: Target): Promise<Sighting>;
  /** The keyboard and pointer, once the user's own modifier keys are up. */
  input(): Promise<Input>;
  hasInput: boolean;
  /** Sends input, unless Sayso was stopped or the window has lost the focus. */
  send(input: () => Promise<unknown>): Promise<void>;
  /** The same for what only prepares, such as scrolling: a refusal may still follow it. */
  prepare(input: () => Promise<unknown>): Promise<void>;
  /** Polls until there is an answer or the time is up. */
  until<Value>(ms: number, probe: () => Promise<Value>): Promise<Value>;
}

export interface Parts {
  platform: Platform;
  sight: Sight;
  stop: AbortSignal;
  /** Called with input that cannot be taken back. */
  commit(): void;
}

export function beginAttempt(window: Window, { platform, sight, stop, commit }: Parts): Attempt {
  async function prepare(input: () => Promise<unknown>): Promise<void> {
    // Stop arrives as a message, which a run of keys must not keep waiting.
    await setImmediate();
    if ((await platform.windows.front())?.id !== window.id) {
      throw new Refusal(`“${window.title}” is no longer in front.`);
    }
    if (stop.aborted) throw new Refusal('Stopped.');
    sight.distrust();
    await input();
  }

  async function until<Value>(ms: number, probe: () => Promise<Value>): Promise<Value> {
    const deadline = performance.now() + ms;
    for (;;) {
      const value = await probe();
      if (value || stop.aborted || performance.now() > deadline) return value;
      await sleep(POLL_MS);
    }
  }

  return {
    window,
    recheck: async (target) =>
      confirm(target, await sight.reread(window, target.id), sight.recall(target.id)),
    hasInput: platform.input !== undefined,
    async input() {
      const { input } = platform;
      if (!input) throw new Refusal('This desktop does not let Sayso send keys or clicks.');
      if (await until(MODIFIER_WAIT_MS, async () => !input.modified())) return input;
      throw new Refusal('A modifier key is being held down.');
    },
    send: (input) =>
      prepare(() => {
        // What throws at once has sent nothing.
        const sending = input();
        commit();
        return sending;
      }),
    prepare,
    until,
  };
}

function confirm(target: Target, now: Sighting | undefined, before?: Sighting): Sighting {
  const it = target.name ? `“${target.name}”` : `The ${target.role}`;
  if (!now || now.control.obstacle === 'closed') throw new Refusal(`${it} has gone.`, true);
  const { control, row } = now;
  const moved = target.row !== undefined && target.row !== (row ?? now).control.name;
  // A click that was meant to turn it on would now turn it off.
  const flipped = before && before.control.checked !== control.checked;
  if (moved || flipped || control.role !== target.role || control.name !== target.name) {
    throw new Refusal(`${it} has changed.`, true);
  }
  if (control.disabled) throw new Refusal(`${it} is disabled.`);
  if (control.obstacle === 'modal') throw new Refusal(`${it} is behind a menu or dialog.`);
  return now;
}
