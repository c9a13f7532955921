import type { Topic } from './rule.ts';

export const TEXT: Topic = {
  title: 'Text',
  rules: [
    {
      does: 'Types at the caret. It never submits.',
      says: ['(type [in|out]|dictate|write|enter|insert) {text}'],
      examples: ['type see you on Friday'],
      intent: ({ text }, quoted) => ({ kind: 'type', text, quoted }),
    },
  ],
};
