import { setImmediate as yieldTurn } from 'node:timers/promises';
import { PvRecorder } from '@picovoice/pvrecorder-node';
import { SAMPLE_RATE } from '#contract';
import { indexOfDevice, listDevices } from './devices.ts';

/** On `standby` the device is open, but only its last moment is held, and none of it is sent. */
export type MicrophoneMode = 'shut' | 'standby' | 'live';

export type MicrophoneNotice =
  /** 16-bit mono at `SAMPLE_RATE`. */
  | { kind: 'audio'; samples: Int16Array }
  /** `standIn`: the chosen device is not there, and this is the default one. */
  | { kind: 'opened'; device: string; standIn: boolean }
  | { kind: 'lost' };

export interface Microphone {
  set(mode: MicrophoneMode): void;
}

const FRAME_MS = 32;
/** People start to speak as their finger goes down, or just before. */
const FRAMES_BEFORE_KEY = 8;
/** Reading polls the device, so it is cheaper to let frames gather first. */
const REST_MS = { standby: 400, live: FRAME_MS - 8 };
/** Room for two seconds, in case this process is held up. */
const BUFFERED_FRAMES = 64;
/** A read gives up after a second, and a Bluetooth headset can take longer to start. */
const MOST_FAILED_READS = 3;
/** A press of the talk key does not wait for this. */
const RETRY_MS = { live: 1000, standby: 10_000, shut: 0 };
/** How often to look whether the chosen device has come or gone. */
const REVIEW_MS = 5000;

/** Keeps the chosen device, or else the default one, in the mode that was last set. */
export function openMicrophone(
  chosen: string | undefined,
  notify: (notice: MicrophoneNotice) => void,
): Microphone {
  let mode: MicrophoneMode = 'shut';
  let wake: (() => void) | undefined;
  let frames: Int16Array[] = [];

  /** Waits this long, or until the mode changes. */
  const rest = (ms?: number): Promise<void> =>
    new Promise((resolve) => {
      wake = resolve;
      if (ms !== undefined) setTimeout(resolve, ms);
    });
  const indexIn = (devices: string[]): number => (chosen ? indexOfDevice(devices, chosen) : -1);

  /** Reads until a read has had to wait, which shows that none is left. */
  function drain(recorder: PvRecorder): void {
    for (let count = 0, waited = 0; waited < 1 && count < BUFFERED_FRAMES; count++) {
      const began = performance.now();
      frames.push(recorder.readSync());
      waited = performance.now() - began;
    }
  }

  function firstAudio(recorder: PvRecorder, tries = MOST_FAILED_READS): void {
    try {
      drain(recorder);
    } catch (error) {
      if (tries === 1) throw error;
      firstAudio(recorder, tries - 1);
    }
  }

  /** Returns when the device should be closed or changed, and throws if it fails. */
  async function capture(): Promise<void> {
    const devices = listDevices();
    if (devices.length === 0) throw new Error('There is no microphone.');
    const index = indexIn(devices);
    const recorder = new PvRecorder((SAMPLE_RATE * FRAME_MS) / 1000, index, BUFFERED_FRAMES);
    try {
      recorder.start();
      firstAudio(recorder);
      const standIn = chosen !== undefined && index < 0;
      notify({ kind: 'opened', device: recorder.getSelectedDevice(), standIn });
      // Modes set while the device was starting have yet to be read.
      await yieldTurn();
      for (let reviewed = performance.now(); mode !== 'shut';) {
        if (mode === 'live')
          for (const samples of frames.splice(0)) notify({ kind: 'audio', samples });
        if (chosen && performance.now() - reviewed > REVIEW_MS) {
          if (indexIn(listDevices()) < 0 !== standIn) return;
          reviewed = performance.now();
        }
        const onStandby = mode === 'standby';
        await rest(REST_MS[mode]);
        drain(recorder);
        if (onStandby) frames = frames.slice(-FRAMES_BEFORE_KEY);
      }
    } finally {
      frames = [];
      recorder.release();
    }
  }

  async function keep(): Promise<never> {
    for (;;) {
      if (mode === 'shut') await rest();
      else {
        await capture().catch(() => {
          notify({ kind: 'lost' });
          return rest(RETRY_MS[mode]);
        });
      }
    }
  }

  void keep();
  return {
    set(next) {
      if (next === mode) return;
      mode = next;
      wake?.();
    },
  };
}
