import type { Model } from '../model.ts';
import { type Picture, planesOf, resize } from '../picture.ts';

/** The recogniser's input height, and the width of what it reads in one step. */
const [HEIGHT, STEP] = [48, 8];

export interface Reading {
  /** Each with its middle, as a share of the line's width. */
  words: { text: string; at: number }[];
  /** The chance of its least certain letter or digit. */
  confidence: number;
}

/** `alphabet` is the model's own list of characters. */
export async function recognise(model: Model, alphabet: string[], line: Picture): Promise<Reading> {
  const steps = Math.max(2, Math.round((line.width * HEIGHT) / line.height / STEP));
  const chances = await model(...planesOf(await resize(line, steps * STEP, HEIGHT), 'bgr'));
  // CTC: the first class is "nothing new", and PaddleOCR adds the space as the last.
  return decode(chances, ['', ...alphabet, ' ']);
}

export function decode(chances: Float32Array, classes: string[]): Reading {
  const steps = chances.length / classes.length;
  const words = [{ text: '', first: 0, last: 0 }];
  let [confidence, previous] = [1, 0];
  for (let step = 0; step < steps; step++) {
    const row = chances.subarray(step * classes.length, (step + 1) * classes.length);
    let best = 0;
    for (let each = 1; each < row.length; each++) if (row[each]! > row[best]!) best = each;
    const character = best === previous ? '' : classes[best]!;
    previous = best;
    const word = words.at(-1)!;
    if (character === ' ') words.push({ text: '', first: 0, last: 0 });
    else if (character) {
      if (!word.text) word.first = step;
      word.text += character;
      word.last = step;
      if (/[\p{L}\p{N}]/u.test(character)) confidence = Math.min(confidence, row[best]!);
    }
  }
  return {
    words: words
      .filter(({ text }) => text)
      .map(({ text, first, last }) => ({ text, at: (first + last + 1) / 2 / steps })),
    confidence,
  };
}
