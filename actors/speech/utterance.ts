import type { Vocabulary } from '#contract';
import { type Frame, framesIn } from './audio/frames.ts';
import { type Clip, clipOf, decode, oddsOfSilence, type Reading } from './decoding/decode.ts';
import { respell } from './decoding/respell.ts';
import { append, deepestPause, settle, type Settled } from './joins.ts';
import type { Recogniser } from './models/recogniser.ts';
import { replacePhrases } from './replace-phrases.ts';

/** The quiet that is kept on each side of a word. The middle of a longer pause is dropped. */
const MARGIN = framesIn(256);
/** This much quiet may be the end, so what was said is decoded at once. */
const BREATH = framesIn(64);
/** Decoding costs in proportion to length, so older speech is settled and let go. */
const LONGEST_PASSAGE = framesIn(12_000);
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
}

export interface Finished {
  text: string;
  /** Only if one covers the whole utterance. */
  hearing?: Hearing;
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

export function createUtterance(model: Recogniser, vocabulary: Vocabulary): Utterance {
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
    const clip = await clipOf(model, passage);
    const reading = await decode(clip, hearing?.reading.tokens);
    const wordless = oddsOfSilence(reading) > SILENCE_ODDS;
    const noise = wordless && passage.filter(({ voice }) => voice > 0.9).length < SURELY_SPEECH;
    return { clip, reading, text: noise ? '' : await respell(clip, reading, vocabulary.words) };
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
      if (quiet >= BREATH || spoken - covered >= PARTIAL_EVERY) await catchUp();
    },
    async finish() {
      await catchUp();
      return { text: text(), hearing: earlier.text === '' ? hearing : undefined, written };
    },
    text,
    settled: () => covered === spoken && quiet >= BREATH,
    quiet: () => quiet,
  };
}
