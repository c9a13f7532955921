import type { Vocabulary } from '#contract';
import { type Frame, framesIn, samplesOf } from './audio/frames.ts';
import { type Clip, clipOf, decode, oddsOfSilence, type Reading } from './decoding/decode.ts';
import { respell } from './decoding/respell.ts';
import { isFading, standsFor, surenessOf } from './endings.ts';
import { append, deepestPause, settle, type Settled } from './joins.ts';
import type { Recogniser } from './models/recogniser.ts';
import { replacePhrases } from './replace-phrases.ts';

/** The quiet that is kept on each side of a word. The middle of a longer pause is dropped. */
const MARGIN = framesIn(256);
/** This much quiet may be the end, so what was said is decoded at once. */
const BREATH = framesIn(64);
/** Decoding costs in proportion to length, so older speech is settled and let go. */
const LONGEST_PASSAGE = framesIn(12_000);
/** Up to this length a decoding is quick enough to make at the end of every syllable. */
const BRIEF = framesIn(4000);
const PARTIAL_EVERY = framesIn(400);
/** The model must prefer no words by this much, in natural log odds, to be believed. */
const SILENCE_ODDS = 1.4;
/** A sneeze or a bark can pass for a voice, but not for this long. */
const SURELY_SPEECH = framesIn(400);

/** What the recogniser made of the latest passage. */
export interface Hearing {
  clip: Clip;
  reading: Reading;
  text: string;
  /** Of its ending. */
  sureness: number;
}

export interface Finished {
  text: string;
  /** Only if one covers the whole utterance. */
  hearing?: Hearing;
  /** The sound of the latest passage, with more of its end than the hearing waited for. */
  samples: Float32Array;
  /** Makes the user's replacements in another reading. */
  written(text: string): string;
}

/** What is said between a key's press and its release, or between two long pauses. */
export interface Utterance {
  add(frame: Frame): Promise<void>;
  /** Decodes ahead of the end, if that is due. */
  think(): Promise<void>;
  /** Decodes whatever is left. */
  finish(): Promise<Finished>;
  text(): string;
  /** The text covers all that has sounded. */
  settled(): boolean;
  /** The number of frames since the last that sounded. */
  quiet(): number;
}

/** An `abrupt` one may end at any instant, with no pause in which to decode it. */
export function createUtterance(
  model: Recogniser,
  vocabulary: Vocabulary,
  abrupt: boolean,
): Utterance {
  let earlier: Settled = { text: '' };
  let frames: Frame[] = [];
  let quiet = 0;
  /** How many of the frames reach to the last sound, and how many the hearing covers. */
  let spoken = 0;
  let covered = 0;
  let hearing: Hearing | undefined;

  const written = (heard: string): string => replacePhrases(heard, vocabulary.replacements);
  const text = (): string => written(append(earlier, hearing?.text ?? ''));

  async function hear(passage: Frame[]): Promise<Hearing | undefined> {
    if (!passage.some(({ voice }) => voice > 0.5)) return undefined;
    const clip = await clipOf(model, samplesOf(passage));
    const reading = await decode(clip, hearing?.reading.tokens);
    const wordless = oddsOfSilence(reading) > SILENCE_ODDS;
    const noise = wordless && passage.filter(({ voice }) => voice > 0.9).length < SURELY_SPEECH;
    const words = noise ? '' : await respell(clip, reading, vocabulary.words);
    return { clip, reading, text: words, sureness: noise ? 0 : surenessOf(clip, reading) };
  }

  /** The hearing is of all that has sounded, or of all but a last word's dying away. */
  const stands = (): boolean =>
    covered === spoken ||
    (hearing !== undefined && standsFor(frames.slice(0, spoken), covered, hearing.sureness));

  function isDue(): boolean {
    if (quiet > BREATH || spoken - covered >= PARTIAL_EVERY) return true;
    if (!abrupt) return quiet === BREATH;
    const mayEnd = quiet === BREATH || (spoken < BRIEF && spoken - covered > 1 && isFading(frames));
    return mayEnd && !stands();
  }

  async function catchUp(): Promise<void> {
    if (covered === spoken) return;
    hearing = await hear(frames.slice(0, spoken + BREATH));
    covered = spoken;
  }

  async function cut(): Promise<void> {
    const at = deepestPause(frames);
    await catchUp();
    const head = await hear(frames.slice(0, at));
    if (head?.text) earlier = settle(earlier, head.text, hearing?.text ?? '');
    frames = frames.slice(at);
    [spoken, covered, hearing] = [spoken - at, 0, undefined];
  }

  return {
    async add(frame) {
      frames.push(frame);
      quiet = frame.sounding ? 0 : quiet + 1;
      if (frame.sounding) spoken = frames.length;
      const trail = spoken > 0 ? MARGIN : 0;
      if (frames.length > spoken + trail + MARGIN) frames.splice(spoken + trail, 1);
      if (spoken > LONGEST_PASSAGE) await cut();
    },
    async think() {
      if (isDue()) await catchUp();
    },
    async finish() {
      if (!abrupt || quiet > BREATH || !stands()) await catchUp();
      const samples = samplesOf(frames.slice(0, spoken + MARGIN));
      return { text: text(), hearing: earlier.text === '' ? hearing : undefined, samples, written };
    },
    text,
    settled: () => covered === spoken && quiet >= BREATH,
    quiet: () => quiet,
  };
}
