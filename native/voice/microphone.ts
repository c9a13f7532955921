import { setImmediate as yieldTurn } from 'node:timers/promises';
import { SAMPLE_RATE } from '#contract';
import { type Device, hasChoiceChanged, openDevice } from './devices.ts';

/** On `standby` the device is open, but only its last moment is held, and none of it is sent. */
export type MicrophoneMode = 'shut' | 'standby' | 'live';

export type MicrophoneNotice =
  /** 16-bit mono at `SAMPLE_RATE`. */
  | { kind: 'audio'; samples: Int16Array }
  | ({ kind: 'opened' } & Pick<Device, 'name' | 'standIn'>)
  /** None could be opened. It will be tried again. */
  | { kind: 'absent' }
  /** It fell silent. Closing such a device never returns, so this process must be replaced. */
  | { kind: 'dead' };

export interface Microphone {
  set(mode: MicrophoneMode): void;
}

const FRAME_MS = 32;
/** People start to speak as their finger goes down, or just before. */
const FRAMES_BEFORE_KEY = 8;
/** Reading polls the device, so it is cheaper to let frames gather first. */
const REST_MS = { standby: 400, live: FRAME_MS - 8 };
/** A press of the talk key does not wait for this. */
const RETRY_MS = { standby: 10_000, live: 1000 };
/** How often to look whether the chosen device has come or gone. */
const REVIEW_MS = 5000;

/** Keeps the chosen device, or else the default one, in the mode that was last set. */
export function openMicrophone(
  chosen: string | undefined,
  notify: (notice: MicrophoneNotice) => void,
): Microphone {
  let mode: MicrophoneMode = 'shut';
  let wake: (() => void) | undefined;

  /** Waits this long, or until the mode changes. */
  const rest = (ms?: number): Promise<void> =>
    new Promise((resolve) => {
      wake = resolve;
      if (ms !== undefined) setTimeout(resolve, ms);
    });

  /** Returns when the device should be closed or changed, and throws if it falls silent. */
  async function capture(device: Device): Promise<void> {
    let frames = device.read();
    notify({ kind: 'opened', name: device.name, standIn: device.standIn });
    // Modes that were set while the device was starting have yet to be read.
    await yieldTurn();
    for (let reviewed = performance.now(); mode !== 'shut';) {
      const sending = mode === 'live';
      if (sending) for (const samples of frames.splice(0)) notify({ kind: 'audio', samples });
      await rest(REST_MS[mode]);
      frames.push(...device.read());
      if (!sending) frames = frames.slice(-FRAMES_BEFORE_KEY);
      if (performance.now() - reviewed < REVIEW_MS) continue;
      if (hasChoiceChanged(device, chosen)) return;
      reviewed = performance.now();
    }
  }

  async function keep(): Promise<never> {
    for (;;) {
      while (mode === 'shut') await rest();
      const device = openDevice(chosen, (SAMPLE_RATE * FRAME_MS) / 1000);
      if (device) await capture(device).then(device.close);
      else {
        notify({ kind: 'absent' });
        await rest(RETRY_MS[mode]);
      }
    }
  }

  keep().catch(() => notify({ kind: 'dead' }));
  return {
    set(next) {
      if (next === mode) return;
      mode = next;
      wake?.();
    },
  };
}
