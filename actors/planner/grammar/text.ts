import { SIGNS } from '#contract';
import type { IntentOf } from '#vocabulary';
import type { Rule, Topic } from './rule.ts';
import { spelt } from './spelling.ts';

const ON_A_NEW_LINE = /^(.+) (?:on|in|as) a (new (?:line|paragraph))$/i;

const typing =
  (verb: IntentOf<'type'>['verb']): Rule['intent'] =>
  ({ text, stop = '' }, quoted) => {
    const [, words, apart] = (!quoted && ON_A_NEW_LINE.exec(text)) || [];
    return { kind: 'type', text: apart ? `${apart} ${words}${stop}` : text + stop, quoted, verb };
  };

export const TEXT: Topic = {
  title: 'Dictation',
  lists: {
    sign: SIGNS.map(({ names }) => names).join('|'),
    dictation: 'dictation [mode]|dictating',
  },
  rules: [
    {
      does: 'Types at the caret, with the right spaces and capitals. It never submits.',
      says: ['(type [out]|dictate|key in) [the (word|words)] {text}'],
      examples: ['type see you on Friday', 'type Dear Anna comma new paragraph thanks'],
      intent: typing('type'),
    },
    {
      does: 'The same, unless the words name a button.',
      says: ['(write [down]|enter|insert) [the (word|words)] {text}'],
      examples: ['write that is all for now'],
      intent: typing('write'),
    },
    {
      does: 'Types a punctuation mark or a line break.',
      says: [
        '[add|insert|put [in]|start|make|begin] [a|an] <sign>',
        '[(add|insert|start|on|in) a] <sign> [type|write|saying|that says] {text}',
      ],
      examples: ['full stop', 'new paragraph', 'add a question mark'],
      vague: true,
      intent({ sign = '', text }) {
        // "Dash board" and "period one" are more likely labels than dictation.
        if (text && !/^(new|comma|full stop|open)/.test(sign)) return undefined;
        return { kind: 'type', text: `${sign} ${text}`.trim(), quoted: false, verb: 'write' };
      },
    },
    {
      does: 'Types letter by letter. Letters are small unless you say “capital”.',
      says: ['spell [out|it] {text}'],
      examples: ['spell capital kilo oscar whiskey', 'spell B 4 dash 7'],
      intent({ text: words }) {
        const text = spelt(words);
        return text ? { kind: 'type', text, quoted: true, verb: 'spell' } : undefined;
      },
    },
    {
      does: 'Types all that you say from now on, but for “scratch that” and “stop dictation”.',
      says: [
        '(start|begin|enter|turn on|switch (on|to)) <dictation>',
        '[turn] dictation [mode] on|dictation mode|start typing|take dictation',
      ],
      examples: ['start dictation'],
      intent: () => ({ kind: 'dictate' }),
    },
    {
      does: 'Makes words commands again.',
      says: [
        '(stop|end|exit|leave|finish|quit|turn off|switch off) <dictation>',
        '[turn] dictation [mode] off|command mode|stop typing',
      ],
      examples: ['stop dictation'],
      intent: () => ({ kind: 'leave', mode: 'dictation' }),
    },
  ],
};
