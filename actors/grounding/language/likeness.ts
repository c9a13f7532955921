import { doubleMetaphone } from 'double-metaphone';
import { distance } from 'fastest-levenshtein';
import type { Term } from './terms.ts';

export const LIKENESS = {
  same: 1,
  form: 0.97,
  sound: 0.9,
  homophone: 0.88,
  synonym: 0.86,
  slip: 0.8,
};

/** How surely a said word is a written one. */
export function likeness(said: Term, written: Term): number {
  const sameSense = said.senses.some((sense) => written.senses.includes(sense));
  if (said.idiom && written.idiom && !sameSense) return 0;
  if (said.word === written.word) return LIKENESS.same;
  if (said.american === written.american) return LIKENESS.form;
  if (said.compounds.includes(written.word) || written.compounds.includes(said.word)) {
    return LIKENESS.form;
  }
  if (said.stem === written.stem && isInflection(said.word, written.word)) return LIKENESS.form;
  if (sameSense) return LIKENESS.synonym;
  if (said.small || written.small) return 0;
  const isClose = areCloseInLength(said.word, written.word);
  if (isClose && soundOf(said) === soundOf(written)) return LIKENESS.sound;
  if (isClose && said.word.replace('ei', 'ie') === written.word.replace('ei', 'ie'))
    return LIKENESS.homophone;
  // "Marion" is said as "Marian" is, and yet does not count as naming her.
  if (said.saidAs && said.saidAs === written.saidAs) return LIKENESS.homophone;
  return isClose && isSlip(said.word, written.word) ? LIKENESS.slip : 0;
}

/** A stemmer also joins "Daniel" with "Danielle", and "general" with "generate". */
function isInflection(a: string, b: string): boolean {
  if (a === `${b}s` || b === `${a}s`) return true;
  const root = (word: string): string =>
    word.replace(/(ies|ied|ings?|ed|es|s|y|ation|ion|ment|ers?)$/, '').replace(/(.)\1$|e$/, '$1');
  return a.replace(/e$/, '') !== b.replace(/e$/, '') ? root(a) === root(b) : false;
}

const areCloseInLength = (a: string, b: string): boolean =>
  Math.abs(a.length - b.length) <= 2 && /^[a-z]{3}/.test(a) && /^[a-z]{3}/.test(b);

/**
 * Metaphone drops vowels and merges b with p and d with t, so by itself it would take "Mario" for
 * "Maria" and "card" for "cart". Homophones agree on those as well.
 */
const soundOf = (term: Term): string =>
  (term.sound ??= [doubleMetaphone(term.word)[0], vowelsOf(term.word), voicedOf(term.word)].join());

const vowelsOf = (word: string): string =>
  word
    .replace(/(?<=[aeiouy][^aeiouy]+)(?<!ll|tt|nn)e(?=s?$)/, '')
    .replace(/[ae][iy](?!$)|ay/g, 'a')
    .replace(/e[eay]|ie$|(?<=.{3})y$/g, 'i')
    .replace(/o[aw]|ou(?=r)/g, 'o')
    .replace(/oo|ew|u[ei]/g, 'u')
    .replaceAll('y', 'i')
    .replace(/[^aeiou]/g, '');

const voicedOf = (word: string): string =>
  word
    .replace(/(?<=e)ph(?=e)/, 'v')
    .replace(/(.)\1/g, '$1')
    .replace(/[^bdv]/g, '');

/** One letter off, inside a long word. A different ending makes a different word or name. */
const isSlip = (a: string, b: string): boolean =>
  a.length >= 5 && a[0] === b[0] && a.at(-1) === b.at(-1) && distance(a, b) === 1;
