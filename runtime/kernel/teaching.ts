import type { EventOf, TaskEvent } from '#vocabulary';
import { type Arguments, end, to } from './transitions.ts';

export const teach = to<EventOf<'teaching.offered'>>('teaching', (_, { teaching }) => ({
  teaching,
}));

/** The user tells Sayso what their words mean. */
export const teaching = {
  always: [
    {
      guard: ({ context }: Arguments<TaskEvent>) => context.utterance.agent === true,
      ...end('refused', 'Only the user can see or change what Sayso has learned.'),
    },
    {
      guard: ({ context }: Arguments<TaskEvent>) => context.utterance.dryRun,
      ...end('answered', 'Would see to that, with no input.'),
    },
  ],
  on: {
    'answer.given': end<EventOf<'answer.given'>>('answered'),
    'answer.withheld': end<EventOf<'answer.withheld'>>('refused'),
  },
};
