import OpenAI from 'openai';
import { z } from 'zod';
import type { LanguageModel } from '#contract';

export interface Server {
  /** Its API's root, such as http://localhost:11434/v1. */
  url: string;
  model: string;
  key?: string;
}

/**
 * Servers disagree on what the limit on a reply is called, and some count unseen reasoning against
 * it. So none is sent, and the stream is left at about that length.
 */
const CHARACTERS_PER_TOKEN = 5;

/** Any server that speaks OpenAI's Chat Completions. The SDK retries 408, 409, 429 and 5xx twice. */
export function serverModel({ url, model, key }: Server): Omit<LanguageModel, 'missing'> {
  const { completions } = new OpenAI({
    baseURL: url,
    // The SDK insists on a key, and would otherwise send those in the environment to any server.
    apiKey: key ?? 'unused',
    organization: null,
    project: null,
    defaultHeaders: key ? {} : { Authorization: null },
    logLevel: 'off',
  }).chat;
  const failure = (problem: string, cause?: unknown): Error =>
    new Error(`The language model at ${new URL(url).host} ${problem}`, { cause });
  const explain = (error: unknown): Error =>
    error instanceof OpenAI.APIConnectionError
      ? failure('cannot be reached.', error)
      : failure(`failed: ${(error as Error).message.slice(0, 300)}`, error);

  return {
    async *chat({ messages, mostTokens }, signal) {
      let [length, finished] = [0, false];
      try {
        const chunks = await completions.create({ model, messages, stream: true }, { signal });
        for await (const { choices } of chunks) {
          const text = choices[0]?.delta?.content || choices[0]?.delta?.refusal;
          if (text) yield text;
          if ((length += text?.length ?? 0) > mostTokens * CHARACTERS_PER_TOKEN) return;
          finished ||= Boolean(choices[0]?.finish_reason);
        }
      } catch (error) {
        throw explain(error);
      }
      // The SDK ends an aborted stream as if it were whole.
      signal.throwIfAborted();
      if (!finished) throw failure('broke off its reply.');
      if (length === 0) throw failure('gave an empty reply.');
    },

    async choose({ situation, question, options }, signal) {
      const numbers = options.map((_, index) => index + 1);
      const Reply = z.strictObject({ option: z.literal(numbers) });
      const listed = options.map((option, index) => `${index + 1}. ${option}`);
      const content = [situation, 'Options:', ...listed, '', question, REPLY_FORM].join('\n');
      const json_schema = { name: 'choice', strict: true, schema: z.toJSONSchema(Reply) };
      const response_format = { type: 'json_schema' as const, json_schema };
      const completion = await completions
        .create({ model, messages: [{ role: 'user', content }], response_format }, { signal })
        .catch((error: unknown) => Promise.reject(explain(error)));
      try {
        return {
          index: Reply.parse(JSON.parse(completion.choices[0]!.message.content!)).option - 1,
        };
      } catch (error) {
        throw failure('answered with something that is not one of the options.', error);
      }
    },
  };
}

const REPLY_FORM = 'Reply in JSON with the number of one option, as {"option": N}.';
