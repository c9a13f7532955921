import type { Operation, TextStyle } from '#vocabulary';
import { edit } from './edit-rule.ts';
import { letterCaseOf } from './fields.ts';
import { structureIn } from './passage.ts';
import type { Said, Topic } from './rule.ts';

function styleOf(words: string): TextStyle {
  if (/bold/.test(words)) return 'bold';
  if (/italic/.test(words)) return 'italic';
  if (/underlin/.test(words)) return 'underline';
  return /number|(?<!un)ordered/.test(words) ? 'numbers' : 'bullets';
}

const styling =
  (on: boolean) =>
  ({ style, listed, restyle, unstyle }: Said): Operation => ({
    kind: 'style',
    style: styleOf(style ?? listed ?? restyle ?? unstyle ?? 'numbered'),
    on,
  });

export const FORMATTING: Topic = {
  title: 'Formatting text',
  lists: {
    render: 'make|put|turn|set|format|change|convert',
    style: 'bold|boldface|italic|italics|italicised|italicized|underline|underlined|underlining',
    listed:
      '[a] (bullet|bulleted|bullet point|unordered|numbered|number|ordered) list|an (ordered|unordered) list|a list|[a] bullet [point]|bullets|bullet points|bulleted|numbered|numbering',
    restyle: 'bold|embolden|italic|italicise|italicize|underline|bullet',
    unstyle: 'unbold|unitalicise|unitalicize|ununderline|un (bold|italicise|italicize|underline)',
    enclosure: '[double] (quotes|quotation marks)|parentheses|parens|[round|square] brackets',
  },
  rules: [
    edit({
      does: 'Makes text bold, italic or underlined, with the editor’s own command.',
      says: [
        '<render> {target} [<within>] [in|to|as|into] <style>',
        '<restyle> [{target} [<within>]]',
      ],
      examples: ['make that bold', 'underline final budget', 'put the first line in italics'],
      textual: true,
      words: ({ target }) => (/\b(not|list|point)$/i.test(target) ? undefined : target),
      operation: styling(true),
    }),
    edit({
      does: 'Makes lines a list.',
      says: [
        '<render> {target} [in|to|as|into] <listed>',
        '(start|begin|create|insert|add|make) <listed>',
        'number {target}',
      ],
      examples: ['make the last three lines a bulleted list', 'start a numbered list'],
      words({ target, listed }) {
        if (!listed) return structureIn(target) && target;
        // "Milk, eggs and bread" are the lines from the first to the last.
        return structureIn(target)
          ? target
          : target.replace(/(,.*)? and /i, ' through ') || 'this line';
      },
      operation: styling(true),
    }),
    edit({
      does: 'Takes such formatting off.',
      says: [
        '<unstyle> {target} [<within>]',
        '(remove|take|clear) [off] [the] (<style>|<listed>) [formatting] [(from|off|on) {target}]',
        'make {target} (not|no longer) (<style>|<listed>)',
      ],
      examples: ['unbold that', 'remove the underline from budget'],
      textual: true,
      operation: styling(false),
    }),
    edit({
      does: 'Changes the letter case of text.',
      says: [
        '<render> {target} [<within>] [to|in|into] [all] (<case>|a capital [letter])',
        '<case> [{target} [<within>]]',
      ],
      examples: ['make that upper case', 'lowercase the first word'],
      operation: (said) => ({ kind: 'case', to: letterCaseOf(said.case) }),
    }),
    edit({
      does: 'Gives each word a capital.',
      says: [
        '(capitalise|capitalize|cap) [{target} [<within>]]',
        'make {target} (capitalised|capitalized)',
      ],
      examples: ['capitalise spring campaign'],
      operation: () => ({ kind: 'case', to: 'title' }),
    }),
    edit({
      does: 'Puts text in quotes or brackets.',
      says: [
        '(put|wrap|surround|enclose) {target} (in|with) <enclosure>',
        '(put|add) <enclosure> (around|round) {target}',
      ],
      examples: ['put quotes around final budget'],
      textual: true,
      operation: ({ enclosure = '' }) => ({
        kind: 'enclose',
        signs: /quot/.test(enclosure) ? '""' : /square/.test(enclosure) ? '[]' : '()',
      }),
    }),
  ],
};
