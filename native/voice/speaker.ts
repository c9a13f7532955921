import { Speaker as Device } from 'decibri';
import type { Audio } from '#contract';

export interface Speaker {
  /** Adds to what is being played. All audio up to the next `finish` or `hush` has one rate. */
  play(audio: Audio): Promise<void>;
  /** Resolves when all of it has been heard, or hushed. */
  finish(): Promise<void>;
  hush(): void;
}

/** The system's default output, which is open only while there is something to play. */
export function openSpeaker(): Speaker {
  let playing: { device: Device; queue: Promise<void> } | undefined;

  /** A device takes one call at a time, and fails those that its stop cuts short. */
  function enqueue(call: (device: Device) => Promise<void>): Promise<void> {
    const mine = playing;
    if (!mine) return Promise.resolve();
    mine.queue = mine.queue
      .then(() => (playing === mine ? call(mine.device) : undefined))
      .catch((error: unknown) => {
        if (playing !== mine) return;
        hush();
        throw error;
      });
    return mine.queue;
  }

  function hush(): void {
    playing?.device.stop();
    playing = undefined;
  }

  return {
    async play({ samples, rate }) {
      playing ??= { device: new Device({ sampleRate: rate }), queue: Promise.resolve() };
      const bytes = Buffer.from(samples.buffer, samples.byteOffset, samples.byteLength);
      return enqueue((device) => device.writeAsync(bytes));
    },
    async finish() {
      const mine = playing;
      await enqueue((device) => device.drainAsync());
      if (playing === mine) hush();
    },
    hush,
  };
}
