import recognisers from '@microsoft/recognizers-text-number';
import { numberHeardAs } from '#contract';
import type { Token } from './tokens.ts';

const ENGLISH = new recognisers.NumberRecognizer('en-us');
const MODELS = [ENGLISH.getOrdinalModel(), ENGLISH.getNumberModel()];

/** The number that the whole of the words make: "twelve", "12" or "twelfth". */
export function numberIn(words: string): number | undefined {
  const found = MODELS.flatMap((model) => model.parse(words)).find(
    ({ text }) => text.length === words.length,
  );
  return found && Number(found.resolution.value);
}

export const isOrdinal = (words: string): boolean => /(st|nd|rd|th)$/.test(words);

/** The whole number that the words make when they are read off a label: "two", but not "second". */
export function spokenNumberIn(words: string): number | undefined {
  if (/^\d+$/.test(words)) return Number(words);
  const number = numberHeardAs(words) ?? (isOrdinal(words) ? undefined : numberIn(words));
  return Number.isInteger(number) ? number : undefined;
}

/** Whether the "and" at this place is inside an amount, as in "three thousand and four". */
export function isWithinNumber(tokens: Token[], at: number): boolean {
  const [before = '', and, after = '', next] = tokens.slice(at - 1, at + 3).map(({ word }) => word);
  if (at < 1 || and !== 'and') return false;
  if (after === 'a') return /^(half|quarter)$/.test(next ?? '');
  return (
    /^(hundred|thousand|million|dollars?|euros?|pounds?)$/.test(before) &&
    numberIn(after) !== undefined
  );
}
