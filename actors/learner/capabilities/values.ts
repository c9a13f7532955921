import type { English } from '../english.ts';
import { isSamePhrase, keysOf } from '../matching/keys.ts';
import type { Capability, Parameter } from './capability.ts';
import type { Values } from './lines.ts';

const JOINT = /\b(then|after that)\b|\bno,? wait\b|\bnever mind\b/i;
const LONGEST_NUMBER = 5;

/** The words for each parameter as values of its kind. Nothing if one is not of that kind. */
export function valuesOf(
  { parameters }: Capability,
  said: Record<string, string | undefined>,
  english: English,
): Values | undefined {
  const values: Values = {};
  for (const [name, kind] of Object.entries(parameters)) {
    const words = said[name];
    const value = words ? valueOf(kind, words, english) : undefined;
    if (value === undefined) return undefined;
    values[name] = value;
  }
  return values;
}

function valueOf(
  kind: Parameter,
  words: string,
  { numberIn }: English,
): string | number | undefined {
  if (kind === 'text') return words;
  if (kind === 'words') return JOINT.test(words) ? undefined : words;
  if (kind === 'number') return numberIn(words.toLowerCase().replace(/\s*(%|per ?cent)$/, ''));
  // "C++" and "C#" have the same keys, so only their signs tell them apart.
  const exact = kind.find((choice) => choice.toLowerCase() === words.toLowerCase());
  return exact ?? only(kind.filter((choice) => isSamePhrase(choice, words)));
}

const only = (found: string[]): string | undefined => (found.length === 1 ? found[0] : undefined);

/** In other wordings, a number or a choice can still be picked out, if only one was said. */
export function pickOut(
  { parameters }: Capability,
  text: string,
  english: English,
): Record<string, string | undefined> {
  const spaced = (words: string): string => ` ${keysOf(words).join(' ')} `;
  const kinds = Object.entries(parameters);
  const isOneNumber = kinds.filter(([, kind]) => kind === 'number').length === 1;
  return Object.fromEntries(
    kinds.map(([name, kind]) => {
      if (Array.isArray(kind))
        return [name, only(kind.filter((each) => spaced(text).includes(spaced(each))))];
      return [name, kind === 'number' && isOneNumber ? only(numbersIn(text, english)) : undefined];
    }),
  );
}

/** The words of each number in a text. */
export function numbersIn(text: string, { numberIn }: English): string[] {
  const words = text.toLowerCase().match(/-?\d+(\.\d+)?|\p{L}+/gu) ?? [];
  const numbers: string[] = [];
  for (let at = 0; at < words.length; at++) {
    if (numberIn(words[at]!) === undefined) continue;
    const runs = words
      .slice(at, at + LONGEST_NUMBER)
      .map((_, extra) => words.slice(at, at + extra + 1).join(' '));
    const extra = runs.findLastIndex((run) => numberIn(run) !== undefined);
    numbers.push(runs[extra]!);
    at += extra;
  }
  return numbers;
}
