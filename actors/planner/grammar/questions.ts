import type { Topic } from './rule.ts';

export const QUESTIONS: Topic = {
  title: 'Questions',
  lists: {
    kinds:
      'buttons|links|fields|checkboxes|boxes|tabs|menus|headings|controls|options|switches|sliders',
    here: 'here|there|available|open|on (this|the|my) (page|screen|form)',
  },
  rules: [
    {
      does: 'Lists what is on screen.',
      says: [
        '(what|which) <kinds> (are|do i have) [there] [<here>]',
        '(list|tell me|what are) [all] [the] <kinds> [<here>]',
        '(whats|what is) on (this|the|my) (page|screen)',
        'what can i (click|press) [on] [<here>]',
      ],
      examples: ['what buttons are here', 'what’s on my screen'],
      intent: ({ kinds = 'controls' }) => ({ kind: 'list', target: kinds }),
    },
    {
      does: 'Reads out a field, a dialog or the page.',
      says: [
        'read [out|me|back] {target} [out|back] [to me|aloud|loud]',
        '(whats|what is) [in] {target} [set to]',
        'what does {target} say',
        'is {target} (<ticked>|<unticked>)',
      ],
      examples: ['read this', 'what’s in the billing city', 'is night mode on'],
      intent: ({ target }) => (/^your\b/i.test(target) ? undefined : { kind: 'read', target }),
    },
  ],
};
