import { type LanguageModel, wordsOf } from '#contract';
import { wholeWords } from '../matching/keys.ts';
import type { Capability } from './capability.ts';

const PATIENCE_MS = 50_000;

/**
 * Asks a language model which of the user's words are a parameter's value. It can only point:
 * an answer that is not in the utterance, word for word, is dropped.
 */
export async function fillIn(
  model: LanguageModel,
  { description, phrases }: Capability,
  name: string,
  said: string,
): Promise<string | undefined> {
  const content = [
    `Action: ${description}`,
    `Usual wording: ${phrases[0]}`,
    `The user said: ${said}`,
    `Which of the user's words take the place of {${name}}? Reply with those words only.`,
  ].join('\n');
  const chat = { messages: [{ role: 'user' as const, content }], mostTokens: 60 };
  const reply = (await Array.fromAsync(model.chat(chat, AbortSignal.timeout(PATIENCE_MS)))).join(
    '',
  );

  const words = reply.trim().replace(/^["“'`]|["”'`.]+$/g, '');
  const isPart = wordsOf(words).length > 0 && wordsOf(words).length < wordsOf(said).length;
  return isPart ? said.match(wholeWords(words))?.[0] : undefined;
}
