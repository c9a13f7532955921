// Speech on its way into `sayso do --audio -`, as from a held talk key.
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { SAMPLE_RATE } from '#contract';
import type { Result } from '#vocabulary';
import { hiss, join, pcmOf, silence, wavHeader } from '../speech/sound.ts';
import type { Product } from '../support/product.ts';
import { now } from './measure.ts';

const PIECE_MS = 20;
/** Time for the command line to start, and for the last contender's work to end. */
export const SETTLE_MS = 150;
/** A quiet room: 60 dB below full scale. */
const ROOM = 0.001;

export function recordingOf(speech: Float32Array, afterMs: number): Float32Array {
  const sound = join([silence(100), speech, silence(afterMs)]);
  const room = hiss((sound.length * 1000) / SAMPLE_RATE + 1, ROOM);
  return sound.map((sample, at) => sample + room[at]);
}

/** Sends the sound at its own pace, or else all at the release. */
export async function speakTo(product: Product, sound: Float32Array, paced = true) {
  const child = product.launch(['do', '--json', '--audio', '-']);
  const answer = json(child.stdout) as Promise<Result>;
  child.stdin.write(wavHeader());
  await sleep(SETTLE_MS);
  const start = now();
  let sent = 0;
  for (const piece = silence(PIECE_MS).length; paced && sent < sound.length;) {
    const end = Math.min(sent + piece, sound.length);
    // A microphone delivers sound only once it has been made.
    await sleep(Math.max(0, start + (end * 1000) / SAMPLE_RATE - now()));
    child.stdin.write(pcmOf(sound.subarray(sent, end)));
    sent = end;
  }
  const rest = pcmOf(sound.subarray(sent));
  const released = now();
  child.stdin.end(rest);
  return { released, result: await answer };
}
