import type { Topic } from './rule.ts';

export const UNDO: Topic = {
  title: 'Undoing',
  lists: {
    latest:
      'that|it|this|[the|my|that] last (one|thing|step|change|edit|action|command)|what (i|you) [just] did',
  },
  rules: [
    {
      does: 'Reverses the last change, if what it changed is still as Sayso left it.',
      says: [
        '[no|oops] (undo [<latest>]|(revert|reverse) <latest>|(put|change|take|set) (it|that) back)',
      ],
      examples: ['undo that', 'put it back'],
      intent: () => ({ kind: 'undo', verb: 'undo' }),
    },
    {
      does: 'Takes back what was last dictated or edited. Say it again to go further back.',
      says: ['[no|oops] (scratch|strike) (that|it)'],
      examples: ['scratch that'],
      intent: () => ({ kind: 'undo', verb: 'scratch' }),
    },
    {
      does: 'Makes a change that was undone once more.',
      says: ['redo [<latest>]'],
      examples: ['redo that'],
      intent: () => ({ kind: 'undo', verb: 'redo' }),
    },
  ],
};
