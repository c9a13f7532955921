import type { LanguageModel } from '#contract';

/** The lines of a language model's reply, without bullets or numbers. */
export async function replyLines(
  language: LanguageModel,
  prompt: { system: string; user: string },
  signal: AbortSignal,
): Promise<string[]> {
  const messages = [
    { role: 'system' as const, content: prompt.system },
    { role: 'user' as const, content: prompt.user },
  ];
  const pieces = await Array.fromAsync(language.chat({ messages, mostTokens: 200 }, signal));
  return pieces
    .join('')
    .split('\n')
    .map((line) => line.replace(/^\s*([-*•]|\d+[.)])\s+/, '').trim())
    .filter(Boolean);
}

/** The work goes on without the model, and the user is told so. */
export const modelFailed = ({ message }: Error, instead: string): string =>
  `The language model failed, so ${instead}. ${message}`;
