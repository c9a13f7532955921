import type { EventOf, TaskEvent } from '#vocabulary';
import { type Arguments, end, to } from './transitions.ts';

export const pose = to<EventOf<'question.posed'>>('consulting', (_, event) => ({
  question: { to: event.to, question: event.question },
}));

/** A question that needs no screen. The task has given up its turn, so it can never act. */
export const consulting = {
  always: {
    guard: ({ context }: Arguments<TaskEvent>) => context.utterance.dryRun,
    ...end('answered', 'Would answer that, with no input.'),
  },
  on: {
    'answer.given': to<EventOf<'answer.given'>>('ending', (_, { message, sources }) => ({
      ending: { status: 'answered', message, ...(sources && { sources }) },
    })),
    'answer.withheld': end<EventOf<'answer.withheld'>>('refused'),
  },
};
