import type { Chord } from '#vocabulary';
import { chordOf } from './chord.ts';
import type { Rule, Topic } from './rule.ts';

const shortcut = (does: string, says: string, example: string, chord: Chord): Rule => ({
  does,
  says: [says],
  examples: [example],
  intent: () => ({ kind: 'press', chords: [chord], certain: false }),
});

export const KEYS: Topic = {
  title: 'Keys',
  lists: {
    bare: 'enter|tab|escape|backspace|(shift|control|ctrl|command|alt) {other}|arrow (up|down|left|right)|(up|down|left|right) arrow',
  },
  rules: [
    {
      does: 'Presses a key or shortcut. “Command” is Control on Linux.',
      says: ['(press|hit|tap|push) {target}', '<bare>'],
      examples: ['press enter', 'press control shift T', 'press tab twice'],
      intent({ target, bare }) {
        const words = bare ?? target;
        const chord = chordOf(words);
        if (!chord) return undefined;
        const certain = chord.modifiers.length > 0 || /\bkey$/i.test(words);
        return { kind: 'press', chords: [chord], certain };
      },
    },
    shortcut(
      'Moves the focus on.',
      '[(go|move|tab|jump|skip) [on] to] [the] next (field|box|input)|tab (forward|over)',
      'next field',
      { key: 'Tab', modifiers: [] },
    ),
    shortcut(
      'Moves the focus back.',
      '[(go|move|tab|jump) [back] to] [the] previous (field|box|input)|tab (back|backwards)|[go] back (a|one) field',
      'previous field',
      { key: 'Tab', modifiers: ['shift'] },
    ),
    shortcut('Copies the selection.', 'copy [that|this|it|[the] selection]', 'copy that', {
      key: 'c',
      modifiers: ['primary'],
    }),
    shortcut('Cuts the selection.', 'cut [that|this|it|[the] selection]', 'cut that', {
      key: 'x',
      modifiers: ['primary'],
    }),
    shortcut('Pastes.', 'paste [that|this|it] [here]', 'paste', {
      key: 'v',
      modifiers: ['primary'],
    }),
  ],
};
