import { soundsLikeChatter } from '../habits/chatter.ts';
import { set } from './fields.ts';
import type { Topic } from './rule.ts';

export const LOOSE: Topic = {
  title: 'Your own words',
  rules: [
    {
      does: 'Presses what the words name or mean, if one control clearly fits.',
      says: ['{target}'],
      examples: ['save', 'archive the amber lamp', 'log me out'],
      vague: true,
      intent: ({ target }) => ({
        kind: 'loose',
        words: target,
        chatter: soundsLikeChatter(target),
      }),
    },
    {
      does: 'Names a field, then its value.',
      says: ['{target} [is] {other}'],
      examples: ['destination Zurich'],
      vague: true,
      intent(said) {
        const { target, other } = said;
        const isBrief = [target, other].every((words) => words.split(' ').length <= 4);
        if (!isBrief || soundsLikeChatter(target) || /^is\b/i.test(other)) return undefined;
        return set('imply')({ ...said, value: other }, false);
      },
    },
  ],
};
