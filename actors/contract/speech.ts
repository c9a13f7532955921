import { z } from 'zod';
import { type Handler, service } from './service.ts';

/** Speech is heard at this many samples a second. */
export const SAMPLE_RATE = 16_000;

/** Mono sound to play. */
export interface Audio {
  samples: Int16Array;
  rate: number;
}

/** The longest utterance, in minutes. */
export const LONGEST_RECORDING = 10;

export const SPEECH_LOST =
  'Speech recognition restarted, so what you were saying was lost and nothing was done.';

/** The user's own words: how to spell what they say. */
export const Vocabulary = z.strictObject({
  /** Names and jargon, written whenever the sound fits them. */
  words: z.array(z.string().trim().min(1)).default([]),
  /** What was heard, and what to write in its place. */
  replacements: z.record(z.string().regex(/[\p{L}\p{N}]/u), z.string()).default({}),
});
export type Vocabulary = z.infer<typeof Vocabulary>;

export const Opening = z.object({
  /**
   * `wav` must be as long as its header says. `live-wav` may end anywhere. `pcm` is bare 16-bit
   * mono at `SAMPLE_RATE`.
   */
  format: z.enum(['wav', 'live-wav', 'pcm']),
  /** A pause this long ends an utterance, and the recording goes on. */
  pauseMs: z.number().positive().optional(),
  vocabulary: Vocabulary,
  /** The talk key cut a reply short, so the recording begins with Sayso's own voice. */
  afterReply: z.boolean().optional(),
});
export type Opening = z.infer<typeof Opening>;

export const HearRequest = z.object({
  recording: z.string(),
  /** Only with a recording's first audio. */
  opening: Opening.optional(),
  audio: z.base64(),
  /** Sayso was speaking aloud while this audio was recorded. */
  speaking: z.boolean().optional(),
  /**
   * `more` follows. `released`: the key is up, so the recording ends unless a word is still
   * sounding. `ended`: there is no more.
   */
  stage: z.enum(['more', 'released', 'ended']),
});
export type HearRequest = z.infer<typeof HearRequest>;

export const Transcript = z.object({
  /** Empty for silence and noise. */
  text: z.string(),
  /** Present if the vocabulary's `words` changed any letters: the text before they did. */
  plain: z.string().optional(),
  /** Present if other words would fit the sound nearly as well: `reconsider` takes it. */
  doubt: z.string().optional(),
  /** It may be Sayso's own voice, or have lost a part to it. */
  echo: z.boolean().optional(),
});
export type Transcript = z.infer<typeof Transcript>;

export const HearAnswer = z.object({
  /** The utterances that this audio ended. */
  finished: z.array(Transcript),
  /** What has been said so far of the next. It may still change. */
  partial: z.string(),
  /** `partial` covers all that was said, and is final if nothing is added. */
  settled: z.boolean(),
  /** Someone other than Sayso began to speak in this audio. */
  voiced: z.boolean().optional(),
  /** The recording is over, and forgotten. */
  over: z.boolean(),
});
export type HearAnswer = z.infer<typeof HearAnswer>;

/** What else an utterance may have been. */
export const Query = z.object({
  /** Whole readings to weigh. Those that the sound rules out take no time. */
  phrases: z.array(z.string()).optional(),
  /** The words that could be meant, as `wordsOf` splits them. Searching with them is slow. */
  expected: z.array(z.string()).optional(),
  /** The highest `cost` that is of interest. */
  within: z.number(),
});
export type Query = z.infer<typeof Query>;

export const ReconsiderRequest = Query.extend({ doubt: z.string() });
export type ReconsiderRequest = z.infer<typeof ReconsiderRequest>;

export const Alternative = z.object({
  text: z.string(),
  /** How much worse it fits the sound than the transcript: the natural log of the odds. */
  cost: z.number(),
});
export type Alternative = z.infer<typeof Alternative>;

/** What the speech actor answers. One recording's requests are made one at a time. */
export const speechServices = {
  hear: service('speech.hear', HearRequest, HearAnswer),
  /** The likeliest first. */
  reconsider: service('speech.reconsider', ReconsiderRequest, z.array(Alternative)),
};

export type Speech = {
  [Name in keyof typeof speechServices]: Handler<(typeof speechServices)[Name]>;
};
