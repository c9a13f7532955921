import { doubleMetaphone } from 'double-metaphone';
import { distance } from 'fastest-levenshtein';
import type { Control, TextRange } from '#vocabulary';
import { ITEM_KEY } from '../finding/offers.ts';
import { inDigits } from '../language/numbers.ts';
import { ask, type Decision, make, satisfied } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { capitalised, EVERYDAY_WORDS, homophonesOf } from './lexicon.ts';
import { splicing } from './rewrite.ts';
import { selecting } from './selecting.ts';
import { shown } from './wording.ts';

const WORDING_KEY = `${ITEM_KEY}as `;
const MOST_ALTERNATIVES = 8;
const MOST_WORDS = 12;
const WORD = /\p{L}+(?:['’]\p{L}+)?/gu;

/** Selects the text, so that dictating replaces it, and offers what else may have been said. */
export function correct(field: Control, range: TextRange, situation: Situation): Decision {
  const { step, trail, scene } = situation;
  const written = field.value?.slice(...range) ?? '';
  const picked = step.among
    ?.filter((key) => key.startsWith(WORDING_KEY))
    .map((key) => key.slice(WORDING_KEY.length));
  const [text] = picked ?? [];
  if (text !== undefined && picked?.length === 1)
    return make(
      splicing(field, { range, text }, `change ${shown(written)} to ${shown(text)}`, situation),
    );
  if (field.selection?.join() !== range.join() && trail.length === 0)
    return make({
      ...selecting(field, range, `correct ${shown(written)}`, situation),
      purpose: 'approach',
    });

  const onScreen = scene.controls.map(({ name, value }) => `${name} ${value ?? ''}`).join(' ');
  const alternatives = picked?.length ? picked : alternativesTo(written, onScreen);
  if (alternatives.length === 0)
    return satisfied(`${shown(written)} is selected. Type or spell what it should be.`, field);
  const offers = alternatives.map((label) => ({ key: WORDING_KEY + label, label }));
  return ask(`What should ${shown(written)} be? Say a number, or type or spell it.`, offers);
}

/** The same sound first, then other ways to write it, then words that sound much like it. */
function alternativesTo(written: string, onScreen: string): string[] {
  const words = [...written.matchAll(WORD)];
  if (words.length > MOST_WORDS) return [];
  const known = [...new Set(onScreen.match(WORD)), ...EVERYDAY_WORDS];
  const varied = (others: (word: string) => string[]): string[] =>
    words.flatMap(({ 0: word, index }) =>
      others(word).map((other) => {
        const cased = /^\p{Lu}/u.test(word) ? capitalised(other) : other;
        return written.slice(0, index) + cased + written.slice(index + word.length);
      }),
    );
  const respelt = [
    inDigits(written),
    written === written.toLowerCase() ? capitalised(written) : written.toLowerCase(),
    ...(words.length === 2 ? [written.replace(' ', ''), written.replace(' ', '-')] : []),
  ];
  const all = new Set([
    ...varied(homophonesOf),
    ...varied((word) => soundAlikes(word, known).slice(0, 4)),
    ...respelt,
  ]);
  all.delete(written);
  return [...all].slice(0, MOST_ALTERNATIVES);
}

function soundAlikes(word: string, known: string[]): string[] {
  const lower = word.toLowerCase();
  const [sound] = doubleMetaphone(lower);
  return known
    .filter((other) => Math.abs(other.length - lower.length) <= 2)
    .map((other) => ({ other, apart: distance(lower, other.toLowerCase()) }))
    .filter(({ apart }) => apart > 0 && apart <= Math.min(3, lower.length / 2))
    .map(({ other, apart }) => ({
      other,
      apart: apart + 2 * distance(sound, doubleMetaphone(other)[0]),
    }))
    .filter(({ apart }) => apart <= 3)
    .sort((a, b) => a.apart - b.apart)
    .map(({ other }) => other);
}
