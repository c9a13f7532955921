import { PvRecorder } from '@picovoice/pvrecorder-node';

/** The recorder's library and ALSA each offer one that only delivers zeros, and ALSA its filters. */
const NO_MICROPHONE =
  /^(NULL Capture Device|Discard all samples|Rate Converter Plugin|Plugin (using|for) )/;

export const listDevices = (): string[] =>
  PvRecorder.getAvailableDevices().filter((name) => !NO_MICROPHONE.test(name));

/** The first device with these letters in its name, or -1. */
export const indexOfDevice = (devices: string[], wanted: string): number =>
  devices.findIndex((name) => name.toLowerCase().includes(wanted.toLowerCase()));

export interface Device {
  name: string;
  /** The chosen device is not there, and this is the default one. */
  standIn: boolean;
  /** The frames that have gathered, and at least one. Blocks, and throws if none comes. */
  read(): Int16Array[];
  close(): void;
}

/** Room for two seconds, in case this process is held up. */
const BUFFERED_FRAMES = 64;
/** A read gives up after a second, and a Bluetooth headset can take longer to start. */
const TRIES_AT_START = 3;

/** Nothing if no device can be started. */
export function openDevice(chosen: string | undefined, frameLength: number): Device | undefined {
  const started = start(chosen, frameLength);
  if (!started) return undefined;
  const { recorder, standIn } = started;
  let tries = TRIES_AT_START;

  function next(): Int16Array {
    try {
      const frame = recorder.readSync();
      tries = 1;
      return frame;
    } catch (error) {
      if (--tries === 0) throw error;
      return next();
    }
  }

  return {
    name: recorder.getSelectedDevice(),
    standIn,
    read() {
      const frames = [];
      // A read that had to wait shows that none is left.
      for (let waited = 0; waited < 1 && frames.length < BUFFERED_FRAMES;) {
        const began = performance.now();
        frames.push(next());
        waited = performance.now() - began;
      }
      return frames;
    },
    close: () => recorder.release(),
  };
}

export const hasChoiceChanged = ({ standIn }: Device, chosen?: string): boolean =>
  chosen !== undefined && standIn === indexOfDevice(listDevices(), chosen) >= 0;

function start(chosen: string | undefined, frameLength: number) {
  let recorder: PvRecorder | undefined;
  try {
    if (listDevices().length === 0) return undefined;
    const index =
      chosen === undefined ? -1 : indexOfDevice(PvRecorder.getAvailableDevices(), chosen);
    recorder = new PvRecorder(frameLength, index, BUFFERED_FRAMES);
    recorder.start();
    return { recorder, standIn: chosen !== undefined && index < 0 };
  } catch {
    // The library says no more than that it failed. The caller reports that there is no device.
    recorder?.release();
    return undefined;
  }
}
