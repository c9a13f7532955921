import { classify, type Gesture, type Keys } from '../../native/voice/gestures.ts';
import type { Keyboard, KeyNotice } from '../../native/voice/keyboard.ts';
import type { Context } from '../context.ts';
import { startChild } from '../processes/child.ts';

const PART = 'talk-key';

export const NO_DISPLAY = 'There is no display, so there is no talk key.';
export const ON_WAYLAND = 'Wayland shows Sayso the talk key only over X11 windows.';

export const hasKeyboard = (): boolean => process.platform === 'darwin' || !!process.env.DISPLAY;

interface Reactions {
  onGesture(gesture: Gesture): void;
  busy(): boolean;
}

/** Watches the keyboard from a process of its own: Xlib ends any process whose display closes. */
export function startTalkKey(
  context: Pick<Context, 'health' | 'log' | 'settings'>,
  { onGesture, busy }: Reactions,
): Keyboard & { ready(): Promise<void>; close(): Promise<void> } {
  const { health, log, settings } = context;
  let keys: Keys = { down: [] };

  /** Releases may be missed from here on, so nothing may wait for one. A held button is no key. */
  function forgetKeys(): void {
    if (keys.talk) onGesture('chord');
    keys = { down: [] };
  }

  function onNotice(notice: KeyNotice): void {
    if (notice.kind === 'sight') {
      const { blindness } = notice;
      health.report(PART, blindness ? { state: 'needs_attention', ...blindness } : { state: 'ok' });
      return;
    }
    const { talkKey: talk, stopKeys: stop, muteKeys: mute } = settings.voice;
    const [next, gesture] = classify(keys, { ...notice, maybeOurs: busy() }, { talk, stop, mute });
    keys = next;
    if (gesture) onGesture(gesture);
  }

  const child = startChild<Keyboard, KeyNotice>(context, {
    name: PART,
    hungAfterMs: 5000,
    onNotice,
    onReady() {
      if (process.env.WAYLAND_DISPLAY) health.report(PART, { state: 'ok', note: ON_WAYLAND });
    },
    onExit: forgetKeys,
  });
  return {
    mask: () => void child.call('mask').catch((err: unknown) => log.warn({ err }, 'no mask')),
    ready: child.ready,
    close: child.close,
  };
}
