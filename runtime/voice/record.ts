import { randomUUID } from 'node:crypto';
import type { HearAnswer, HearRequest, Opening, Speech } from '#contract';

/** In base64, still well within a message on the bus. */
const LARGEST_PIECE = 2 ** 19;

/** A recording on its way to the speech actor. */
export interface Recorder {
  /** False when so much is waiting that the sender should wait for `drained`. */
  write(audio: Uint8Array, speaking?: boolean): boolean;
  drained(): Promise<void>;
  /** Moves on to a later stage: see `HearRequest`. */
  advance(stage: 'released' | 'ended'): void;
  /** Nothing more is sent or answered. */
  cancel(): void;
  /** Resolves when it is over or cancelled, and rejects with a sentence for the user. */
  done: Promise<void>;
}

/** Sends one request at a time, with all the audio that gathered during the last. */
export function record(
  speech: Speech,
  opening: Opening,
  onAnswer: (answer: HearAnswer) => void,
): Recorder {
  const recording = randomUUID();
  let waiting: Buffer = Buffer.alloc(0);
  let stage: HearRequest['stage'] = 'more';
  let cancelled = false;
  /** Sayso spoke during some of what is waiting. */
  let spoke = false;
  let news = Promise.withResolvers<void>();
  let taken = Promise.withResolvers<void>();

  async function pump(): Promise<void> {
    for (let first = true; ; first = false) {
      await news.promise;
      if (cancelled) return;
      const audio = waiting.subarray(0, LARGEST_PIECE).toString('base64');
      const speaking = spoke;
      waiting = waiting.subarray(LARGEST_PIECE);
      spoke &&= waiting.length > 0;
      if (waiting.length === 0) news = Promise.withResolvers();
      taken.resolve();
      taken = Promise.withResolvers();
      const answer = await speech.hear({
        recording,
        opening: first ? opening : undefined,
        audio,
        speaking,
        stage: waiting.length > 0 ? 'more' : stage,
      });
      if (cancelled) return;
      onAnswer(answer);
      if (answer.over) return;
    }
  }

  const done = pump();
  return {
    write(audio, speaking = false) {
      spoke ||= speaking;
      waiting = Buffer.concat([waiting, audio]);
      news.resolve();
      return waiting.length < LARGEST_PIECE;
    },
    drained: () => taken.promise,
    advance(next) {
      stage = next;
      news.resolve();
    },
    cancel() {
      cancelled = true;
      news.resolve();
    },
    done,
  };
}
