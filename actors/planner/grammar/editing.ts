import type { Operation } from '#vocabulary';
import { numberIn } from '../parsing/numbers.ts';
import { edit } from './edit-rule.ts';
import { structureIn } from './passage.ts';
import type { Said, Topic } from './rule.ts';
import { spelt } from './spelling.ts';

const edgeOf = ({ beside, extreme, top }: Said): 'start' | 'end' =>
  /before|front|start|beginning|top/.test(beside ?? extreme ?? top ?? '') ? 'start' : 'end';

/** In "replace A with B in the last line", the last line is no part of B. */
function endsInPlace(text: string): boolean {
  const kind = structureIn(/.* (?:in|on) (.+)$/i.exec(text)?.[1] ?? '')?.kind;
  return kind === 'units' || kind === 'holder' || / everywhere$/i.test(text);
}

function insertion(said: Said, quoted: boolean): Operation | undefined {
  if (!quoted && /^((the|my) )?(cursor|caret|insertion point)( right| just)?$/i.test(said.text))
    return undefined;
  return { kind: 'insert', text: said.text, quoted, edge: edgeOf(said) };
}

const SPELT_OUT = /^(spell .+|(capital )?(\w[ -]){2,}\w)$/i;
const ARROWS = { up: 'ArrowUp', down: 'ArrowDown' };

export const EDITING: Topic = {
  title: 'Editing text',
  lists: {
    within: '(in|of|from|on|out of) {other}',
    erase: 'delete|remove|erase|scratch|strike [out]|backspace|(take|cut|cross|rub) out|get rid of',
    clear: 'clear|wipe',
    swap: 'replace|swap|substitute|overwrite',
    add: 'insert|add|put [in]',
    beside: '[just|right] (before|after|in front of|behind)',
    extreme: '[very] (start|beginning|end|front)',
    top: '[very] (top|bottom)',
    adjacent: '(next|previous) (word|sentence|paragraph)',
    caret: '[the|my] (cursor|caret|insertion point)',
    walk: '(go|move|jump|skip|put|place|set|take) [<caret>]|cursor|caret',
    along: '[to the] (left|right)|back|backward|backwards|forward|forwards|ahead',
    vertical: 'up|down',
    everywhere: 'everywhere|throughout',
  },
  rules: [
    edit({
      does: 'Selects text, by what it says or by counting. Words that occur twice are asked about.',
      says: ['(select|highlight) {target} [<within>]'],
      examples: [
        'select final budget',
        'select the last two words',
        'select from Dear to Friday',
        'select all',
      ],
      operation: () => ({ kind: 'select' }),
    }),
    edit({
      does: 'Deletes text, and the space that it leaves.',
      says: ['<erase> {target} [<within>]', 'take {target} out', 'delete', '<clear> {target}'],
      examples: [
        'delete the last word',
        'delete the second very',
        'delete the sentence about parking',
      ],
      operation: () => ({ kind: 'delete' }),
      // "Scratch that" takes back what was written, which may bring back what it replaced.
      words({ erase = '', clear, target }) {
        const kind = structureIn(target)?.kind;
        if (clear) return kind === 'all' || kind === 'units' ? target : undefined;
        return erase.startsWith('s') && kind === 'that' ? undefined : target;
      },
    }),
    edit({
      does: 'Replaces text.',
      says: [
        '<swap> {target} (with|by|for|to) [the (word|words)] {text} [<within>|<everywhere>]',
        '(change|correct|fix|rename|switch) {target} (to|into) [the (word|words)] {text} [<within>|<everywhere>]',
        '(<swap>|change|correct) {target} <within> (with|to) {text}',
        '<within> (<swap>|change) {target} (with|to) {text}',
        '[it should (say|be|read)|make (it|that) [say]|use|write|say|put] {text} instead of {target}',
      ],
      examples: [
        'replace Tuesday with Thursday',
        'change every colour to shade',
        'change two to three in the last line',
      ],
      textual: ({ swap }) => swap !== undefined,
      words: ({ target, everywhere = '' }) => `${target} ${everywhere}`.trim(),
      operation({ text }, quoted) {
        const letters = !quoted && SPELT_OUT.test(text) && spelt(text.replace(/^spell /i, ''));
        if (letters) return { kind: 'replace', text: letters, quoted: true };
        return !quoted && endsInPlace(text) ? undefined : { kind: 'replace', text, quoted };
      },
    }),
    edit({
      does: 'Inserts words before or after others.',
      says: [
        '<add> [the (word|words)] {text} <beside> {target} [<within>]',
        '<beside> {target} (<add>|type|write) [the (word|words)] {text}',
      ],
      examples: ['insert final before budget', 'add a comma after Hello'],
      textual: ({ add }) => add === 'insert',
      operation: insertion,
    }),
    edit({
      does: 'Inserts words between two others.',
      says: ['<add> [the (word|words)] {text} [in] between {target}'],
      examples: ['insert final between a and budget'],
      textual: ({ add }) => add === 'insert',
      words: ({ target }) => /^(.+?) and /i.exec(target)?.[1],
      operation: insertion,
    }),
    edit({
      does: 'Inserts words at the start or end of the text, or of a part of it.',
      says: [
        '<add> {text} (at|to|on) the <extreme> [of {target}]',
        'append {text}',
        'at the <extreme> [of {target}] (<add>|type|write) {text}',
      ],
      examples: ['add please to the start', 'insert a full stop at the end of the first line'],
      textual: ({ add }) => add === 'insert',
      place: true,
      words: ({ target }) => target || 'everything',
      operation: insertion,
    }),
    edit({
      does: 'The same. With “type” the place must be named as text, or it is typed too.',
      says: ['(type|write) {text} (<beside>|at the <extreme> of) {target}'],
      examples: ['type very before the word good'],
      textual: true,
      words({ target, extreme }) {
        if (extreme && /^the (text|document)$/i.test(target)) return 'everything';
        return structureIn(target)?.kind === 'units' || /^the words? /i.test(target)
          ? target
          : undefined;
      },
      operation: insertion,
    }),
    edit({
      does: 'Puts the caret before or after some text.',
      says: ['(<walk> [to]|insert|click) <beside> {target} [<within>]'],
      examples: ['move after Tuesday', 'put the cursor before the last word'],
      textual: true,
      operation: (said) => ({ kind: 'caret', edge: edgeOf(said) }),
    }),
    edit({
      does: 'Puts the caret at the start or end of the text, or of a part of it.',
      says: [
        '<walk> [back] (to|at) [the] <extreme> [of {target}]',
        '<walk> [back] to the <top> of {target}',
        '[the] <extreme> of {target}',
      ],
      examples: ['go to the end', 'go to the start of the paragraph'],
      textual: ({ walk = '' }) => /cursor|caret/.test(walk),
      place: true,
      words: ({ target, walk }) =>
        walk || structureIn(target) ? target || 'everything' : undefined,
      operation: (said) => ({ kind: 'caret', edge: edgeOf(said) }),
    }),
    edit({
      does: 'Goes to a line, sentence or paragraph.',
      says: ['<walk> [back|up|down] to {target}', '<adjacent>'],
      examples: ['go to line three', 'go to the next paragraph'],
      words: ({ target, adjacent }) =>
        adjacent ?? (/^(units|holder)$/.test(structureIn(target)?.kind ?? '') ? target : undefined),
      operation: () => ({ kind: 'caret', edge: 'start' }),
    }),
    edit({
      does: 'Moves the caret by characters, words or sentences.',
      says: ['[<walk>] <along> [by] {target}', '<walk> {target} <along>'],
      examples: ['move left three words', 'go forward one sentence'],
      words({ along = '', target }) {
        const words = `${/left|back/.test(along) ? 'previous' : 'next'} ${target}`;
        return structureIn(words) && words;
      },
      operation: ({ along = '' }) => ({
        kind: 'caret',
        edge: /left|back/.test(along) ? 'start' : 'end',
      }),
    }),
    {
      does: 'Moves it up or down by lines as they are drawn.',
      says: [
        '[<walk>] <vertical> [by] {other} (line|lines)',
        '<walk> {other} (line|lines) <vertical>',
      ],
      examples: ['move up two lines'],
      intent({ vertical, other }) {
        const count = other === 'a' ? 1 : numberIn(other);
        if (!count || count < 1 || count > 100) return undefined;
        const chord = { key: vertical === 'up' ? ARROWS.up : ARROWS.down, modifiers: [] };
        return { kind: 'press', chords: Array.from({ length: count }, () => chord), certain: true };
      },
    },
    edit({
      does: 'Leaves the caret at the end of the selection.',
      says: [
        '(deselect|unselect) [that|it|this|[the] text]|(clear|cancel) [the] selection|select (none|nothing)',
      ],
      examples: ['deselect that'],
      operation: () => ({ kind: 'caret', edge: 'end' }),
    }),
    ...[false, true].map((cut) =>
      edit({
        does: `${cut ? 'Cuts' : 'Copies'} text to the clipboard.`,
        says: [`${cut ? 'cut' : 'copy'} {target} [<within>]`],
        examples: [cut ? 'cut the last sentence' : 'copy the first paragraph'],
        operation: () => ({ kind: 'clip', cut }),
      }),
    ),
    edit({
      does: 'Selects a misheard word and offers others like it. Say a number, or type or spell it.',
      says: ['(correct|fix) {target} [<within>]'],
      examples: ['correct their', 'correct that'],
      textual: true,
      words: ({ target }) => (/ (to|into) /i.test(target) ? undefined : target),
      operation: () => ({ kind: 'correct' }),
    }),
  ],
};
