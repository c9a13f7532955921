import { wordsOf } from '#contract';
import type { Control, Observation, Role } from '#vocabulary';
import { textOf, type Token } from './tokens.ts';

/** What is written on screen. It settles whether an "and" joins two steps or is part of a name. */
export interface Labels {
  /** Whether the words, less articles and "it", are a whole label; if given, of such a control. */
  is(tokens: Token[], roles?: Role[]): boolean;
  /** Whether the words stand in this order within one label; if given, of such a control. */
  contain(tokens: Token[], roles?: Role[]): boolean;
  /** Whether every word but the small ones is somewhere on screen. */
  mention(tokens: Token[]): boolean;
  /** Whether the word begins the label of a button. */
  offer(verb: string): boolean;
  /** Whether the words are written in a field that takes text. */
  written(words: string): boolean;
  takeSeveral: boolean;
  /** The caret is in a field for whole sentences. */
  takeProse: boolean;
}

export const BUTTONS: Role[] = ['button', 'menuitem', 'clickable'];
export const CHOICES: Role[] = ['checkbox', 'switch', 'radio', 'option'];
export const FIELDS: Role[] = ['textbox', 'combobox', 'listbox', 'slider', 'spinbutton'];

const ARTICLES = /\b(the|a|an|my|it|this|that) /g;
const SMALL_WORDS =
  /^(in|into|on|of|for|to|as|with|under|and|s|one|button|link|box|checkbox|field|tab|menu|switch|option|row)$/;

/** Words with a space on either side, so that a search finds whole ones. */
const bare = (text: string): string =>
  ` ${`${wordsOf(text.replaceAll('&', ' and ')).join(' ')} `.replace(ARTICLES, '')}`;

/** A field with no name goes by the text just before it. */
const captionOf = ({ role }: Control, before: Control | undefined): string =>
  before?.role === 'text' && [...FIELDS, ...CHOICES].includes(role) ? before.name : '';

const writtenIn = (controls: Control[]): string =>
  controls.map(({ editable, value }) => (editable ? value : '')).join(' ');

export function labelsOn(observation: Observation | undefined): Labels {
  const controls = observation?.controls ?? [];
  let known: { control: Control; text: string }[] | undefined;
  let texts: string | undefined;
  // Most utterances are one plain step, and never need this.
  const all = (): { control: Control; text: string }[] =>
    (known ??= controls.flatMap((control, at) => {
      const { hints = [], options = [] } = control;
      const name = control.name || captionOf(control, controls[at - 1]);
      const option: Control = { ...control, role: 'option' };
      return [
        ...[name, ...hints].map((label) => ({ control, text: bare(label.replace(/\(.*\)$/, '')) })),
        ...options.map((label) => ({ control: option, text: bare(label) })),
      ];
    }));
  const anywhere = (part: string): boolean => all().some(({ text }) => text.includes(part));

  return {
    is(tokens, roles) {
      const wanted = bare(textOf(tokens));
      if (wanted.trim() === '') return false;
      return all().some(
        ({ control, text }) => text === wanted && (roles?.includes(control.role) ?? true),
      );
    },
    contain(tokens, roles) {
      const part = bare(textOf(tokens));
      return all().some(
        ({ control, text }) => text.includes(part) && (roles?.includes(control.role) ?? true),
      );
    },
    mention: (tokens) =>
      wordsOf(bare(textOf(tokens).replace(/['’]s\b/g, ''))).every(
        (word) => SMALL_WORDS.test(word) || anywhere(` ${word.replace(/s$/, '')}`),
      ),
    offer: (verb) =>
      all().some(
        ({ control, text }) => BUTTONS.includes(control.role) && text.startsWith(` ${verb} `),
      ),
    written: (words) => (texts ??= bare(writtenIn(controls))).includes(bare(words)),
    takeProse: controls.some(({ focused, multiline }) => focused && multiline),
    takeSeveral: controls.some((control) => control.multiple),
  };
}
