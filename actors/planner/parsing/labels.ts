import { wordsOf } from '#contract';
import type { Observation } from '#vocabulary';
import { textOf, type Token } from './tokens.ts';

/** What is written on screen. It settles whether an "and" joins two steps or is part of a name. */
export interface Labels {
  /** Whether the words, less articles and "it", are a whole label. */
  is(tokens: Token[]): boolean;
  /** Whether the words stand in this order within one label. */
  contain(tokens: Token[]): boolean;
  /** Whether every word but the small ones is somewhere on screen. */
  mention(tokens: Token[]): boolean;
  /** Whether the word begins the label of something that can be pressed. */
  offer(verb: string): boolean;
  takeSeveral: boolean;
}

const ARTICLES = /\b(the|a|an|my|it|this|that) /g;
const SMALL_WORDS =
  /^(in|into|on|of|for|to|as|with|under|and|button|link|box|checkbox|field|tab|menu|switch|option)$/;

const bare = (text: string): string => ` ${`${wordsOf(text).join(' ')} `.replace(ARTICLES, '')}`;

export function labelsOn(observation: Observation | undefined): Labels {
  const controls = observation?.controls ?? [];
  let cached: string | undefined;
  // Most utterances are one plain step, and never need this.
  const all = (): string =>
    (cached ??= `|${controls
      .flatMap(({ name, hints = [], options = [] }) => [name, ...hints, ...options])
      .map((label) => bare(label.replaceAll('&', ' and ')))
      .join('|')}|`);
  const wanted = (tokens: Token[]): string => bare(textOf(tokens));
  return {
    is: (tokens) => wanted(tokens).trim() !== '' && all().includes(`|${wanted(tokens)}|`),
    contain: (tokens) => all().includes(wanted(tokens)),
    mention: (tokens) =>
      wordsOf(wanted(tokens)).every((word) => SMALL_WORDS.test(word) || all().includes(` ${word}`)),
    offer: (verb) =>
      controls.some(
        ({ role, name }) => (role === 'button' || role === 'menuitem') && wordsOf(name)[0] === verb,
      ),
    takeSeveral: controls.some((control) => control.multiple),
  };
}
