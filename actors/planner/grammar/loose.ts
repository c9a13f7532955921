import { isSentence, soundsLikeChatter } from '../habits/chatter.ts';
import { numberIn } from '../parsing/numbers.ts';
import { set } from './fields.ts';
import type { Topic } from './rule.ts';

export const LOOSE: Topic = {
  title: 'Your own words',
  lists: {
    agree: 'agree|accept',
    wish: '(i|we) [also|just] (want|need|prefer|would like)|id [also] (like|prefer)|(ill|well) [also] (have|take|go (with|for))',
  },
  rules: [
    {
      does: 'Presses what the words name or mean, if one control clearly fits.',
      says: ['{target} [with you]'],
      examples: ['save', 'archive the amber lamp', 'log me out'],
      vague: true,
      intent: ({ target }) => ({
        kind: 'loose',
        words: target,
        chatter: soundsLikeChatter(target),
      }),
    },
    {
      does: 'The same, said as a wish.',
      says: ['<wish> [it|them|mine] {target}', '(where (is|are)|wheres) my {target}'],
      examples: ['I’d like express delivery'],
      vague: true,
      intent: ({ target }) =>
        soundsLikeChatter(target) ? undefined : { kind: 'loose', words: target, chatter: false },
    },
    {
      does: 'The same, after a verb that adds nothing.',
      says: [
        '(put|make|set|get|keep|do|start|run|try|have|mark|go|send|give|im|i am|we are) [it|this|them] {target}',
      ],
      examples: ['make a new folder'],
      vague: true,
      intent: ({ target }) =>
        soundsLikeChatter(target)
          ? undefined
          : { kind: 'loose', words: target, chatter: false, whole: true },
    },
    {
      does: 'The same, with a word after the verb that adds nothing.',
      says: ['{other} (up|out) {target}'],
      examples: ['queue up Autumn river'],
      vague: true,
      intent: ({ other, target }) =>
        other.includes(' ') || soundsLikeChatter(`${other} ${target}`)
          ? undefined
          : { kind: 'loose', words: `${other} ${target}`, chatter: false, whole: true },
    },
    {
      does: 'Agrees to something, or takes it off a list.',
      says: [
        'i <agree> {target}',
        'take {target} (off|out of) (the|my|this) {other}',
        'take {target} (off|out)',
      ],
      examples: ['I accept the terms', 'take Ada off the list'],
      vague: true,
      intent: ({ agree = 'remove', target }) =>
        soundsLikeChatter(target)
          ? undefined
          : { kind: 'loose', words: `${agree} ${target}`, chatter: false },
    },
    {
      does: 'Chooses an option that is wished for.',
      says: ['<wish> {other}'],
      examples: ['I also need an airport transfer'],
      vague: true,
      intent: (said) =>
        soundsLikeChatter(said.other)
          ? undefined
          : set(said.wish?.includes('also') ? 'add' : 'choose')(
              { ...said, value: said.other },
              false,
            ),
    },
    {
      does: 'Says how many of something.',
      says: [
        '[show [me]|display|make (it|that)|set|use|choose|select|give me|i (want|need)|id like|we (are|have)|there are] {other} {target}',
      ],
      examples: ['show twenty five entries per page'],
      vague: true,
      intent: (said) =>
        numberIn(said.other) === undefined
          ? undefined
          : set('imply')({ ...said, value: said.other }, false),
    },
    {
      does: 'Names a field, then its value.',
      says: [
        '[set|change|enter|type|put|use|add] {target} [is|are|was|to|equals] {other}',
        '[<wish>|lets (do|have|say)|its] {other} (for|as) {target}',
        '<wish> {target} (on|at) {other}',
      ],
      examples: ['destination Zurich', 'the amount is forty two dollars'],
      vague: true,
      intent(said) {
        const { target, other } = said;
        const isBrief = target.split(' ').length <= 4;
        if (!isBrief || /\bsame$/i.test(other) || soundsLikeChatter(target) || isSentence(other))
          return undefined;
        return set('imply')({ ...said, value: other }, false);
      },
    },
    {
      does: 'With a verb that Sayso does not know, offers to set the field that you name.',
      says: ['{verb} {target} (to|at) {other}', '{verb} {other} (in|into|as|for) {target}'],
      examples: ['shrink the budget to 500'],
      vague: true,
      intent(said) {
        const { verb = '', target, other } = said;
        if (verb.includes(' ') || soundsLikeChatter(`${verb} ${target} ${other}`)) return undefined;
        return set('guess')({ ...said, value: other }, false);
      },
    },
  ],
};
