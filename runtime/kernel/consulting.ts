import { topicOf } from '#contract';
import type { EventOf, TaskEvent } from '#vocabulary';
import { type Arguments, end, to } from './transitions.ts';

export const pose = to<EventOf<'question.posed'>>('consulting', (_, event) => ({
  question: { to: event.to, question: event.question },
}));

/** Talk in the room and words that may be misheard reach a model only by saying “question”. */
export const notice = to<EventOf<'question.noticed'>>(
  undefined,
  ({ utterance }, { structured }) => ({
    mayAsk: structured || !(utterance.handsFree || utterance.dryRun || utterance.agent),
  }),
);

/** A question that the screen could not answer goes to the conversation. */
export const mayConverse = {
  guard: ({ context: { mayAsk, ending, acted, secret, steps } }: Arguments<TaskEvent>): boolean =>
    mayAsk === true && ending?.status === 'refused' && !acted && !secret && !steps[0]?.via,
  ...to<TaskEvent>('consulting', ({ utterance, ending }) => ({
    // With no model to ask, why the screen had no answer may be what the user needs to hear.
    refusal: topicOf(utterance.text) ? undefined : ending?.message,
    question: { to: 'conversation', question: utterance.text },
    mayAsk: false,
    ending: undefined,
  })),
};

/** A question that needs no screen. The task has given up its turn, so it can never act. */
export const consulting = {
  always: [
    {
      guard: ({ context }: Arguments<TaskEvent>) => context.utterance.agent === true,
      ...end('refused', 'That is for the user alone.'),
    },
    {
      // Words that were overheard or guessed at are no consent to a download.
      guard: ({ context: { utterance, question } }: Arguments<TaskEvent>) =>
        question?.to === 'setup' &&
        utterance.type === 'utterance.transcribed' &&
        (utterance.handsFree || utterance.review === 'always'),
      ...end('refused', 'To agree to the download, type that, or choose the model in Settings.'),
    },
    {
      guard: ({ context }: Arguments<TaskEvent>) => context.utterance.dryRun,
      ...end('answered', 'Would answer that, with no input.'),
    },
  ],
  on: {
    'answer.given': to<EventOf<'answer.given'>>('ending', (_, { message, sources }) => ({
      ending: { status: 'answered', message, ...(sources && { sources }) },
    })),
    'answer.withheld': to<EventOf<'answer.withheld'>>('ending', ({ refusal }, { reason }) => ({
      ending: { status: 'refused', message: refusal ? `${refusal} ${reason}` : reason },
    })),
  },
};
