import { SAMPLE_RATE } from '#contract';
import { join } from '../audio/frames.ts';
import type { Recogniser, Sound } from '../models/recogniser.ts';
import { type Choice, choicesOf } from './choices.ts';

/** Speech that the recogniser has taken in. */
export interface Clip {
  model: Recogniser;
  sound: Sound;
  seconds: number;
}

/** One way to write a clip. */
export interface Reading {
  text: string;
  tokens: number[];
  /** For each token, and then for the end: what was taken, and what else could have been. */
  steps: { taken: Choice; choices: Choice[] }[];
  cost: number;
}

/** Moonshine repeats itself or says nothing when a word touches the edge of its clip. */
const SILENCE_S = { before: 0.1, after: 0.3 };
const PEAK = 0.7;
/** Faster than digits are read out. Beyond it, the model is going round in a loop. */
const MOST_TOKENS_A_SECOND = 13;

export async function clipOf(model: Recogniser, speech: Float32Array): Promise<Clip> {
  const samples = join([
    new Float32Array(SILENCE_S.before * SAMPLE_RATE),
    speech,
    new Float32Array(SILENCE_S.after * SAMPLE_RATE),
  ]);
  const gain = PEAK / samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 1e-4);
  for (let at = 0; at < samples.length; at++) samples[at]! *= gain;
  return { model, sound: await model.encode(samples), seconds: samples.length / SAMPLE_RATE };
}

/**
 * Takes the likeliest token at each step. The whole draft is checked in one pass, so only what
 * comes after its first mistake costs a pass for each token.
 */
export async function decode(clip: Clip, draft: number[] = []): Promise<Reading> {
  const { model, sound, seconds } = clip;
  const tokens: number[] = [];
  const steps: Reading['steps'] = [];
  let checked = await sound.read(draft);

  while (tokens.length < seconds * MOST_TOKENS_A_SECOND) {
    const at = tokens.length;
    const choices = choicesOf(checked[at] ?? (await sound.extend(tokens)));
    // A voice was detected, and the model is too ready to hear nothing in one short word.
    const taken = choices.find(({ token }) => at > 0 || token !== model.end) ?? choices[0]!;
    steps.push({ taken, choices });
    if (taken.token === model.end) break;
    tokens.push(taken.token);
    if (taken.token !== draft[at]) checked = [];
  }
  const cost = steps.reduce((sum, { taken }) => sum + taken.cost, 0);
  return { text: model.textOf(tokens), tokens, steps, cost };
}

/** The negative natural log of the chance that the clip says just these tokens. */
export async function costOf({ model, sound }: Clip, tokens: number[]): Promise<number> {
  return (await sound.read(tokens)).reduce((sum, logits, at) => {
    const [best] = choicesOf(logits);
    return sum + best!.cost + logits[best!.token]! - logits[tokens[at] ?? model.end]!;
  }, 0);
}

/** How much likelier than this reading's first token the model found it that nothing was said. */
export const oddsOfSilence = ({ steps: [first] }: Reading): number =>
  first!.taken.cost - first!.choices[0]!.cost;
