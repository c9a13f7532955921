import { choice, TypeSafeClient } from '@typesafe-ai/sdk';
import { z } from 'zod';
import type { LanguageModel } from '#contract';

const Reply = z.object({
  answers: z.object({
    next: z.object({ choice: z.string(), probabilities: z.record(z.string(), z.number()) }),
  }),
});

/** TypeSafe's Jev, which writes nothing and only chooses. The SDK retries 408, 429 and 5xx twice. */
export function jevChooser(url: string, key: string): LanguageModel['choose'] {
  const client = new TypeSafeClient({ baseURL: url, apiKey: key, logLevel: 'off' });

  return async ({ situation, question, options }, signal) => {
    const criteria = Object.fromEntries(options.map((option) => [option, null]));
    const questions = { next: choice(question, criteria) };
    const reply = await client
      .systemOne({ state: situation, questions }, { signal })
      .catch((cause: unknown) => {
        throw new Error(`Jev failed: ${(cause as Error).message.slice(0, 300)}`, { cause });
      });
    const answer = Reply.safeParse(reply).data?.answers.next;
    if (!answer || !options.includes(answer.choice)) {
      throw new Error('Jev answered with something that is not one of the options.');
    }
    return {
      index: options.indexOf(answer.choice),
      chances: options.map((option) => answer.probabilities[option] ?? 0),
    };
  };
}
