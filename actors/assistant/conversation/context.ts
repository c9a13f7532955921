import type { LanguageModel, Message } from '#contract';

/** A question that was answered. */
export interface Exchange {
  task: string;
  question: string;
  answer: string;
}

/** In characters. The larger leaves room for a question and its answer in the local model. */
export const BUDGETS = { comfortable: 2400, most: 4000 };
const LONGEST_TURN = 800;
const KEPT_WHOLE = 2;
const SUMMARY_TOKENS = 120;

const SUMMARISE =
  'Summarise the conversation above in at most three sentences. Keep names, numbers and what the user said about themselves.';

export interface Context {
  summary?: string;
  recent: Message[];
}

/**
 * What a model is told of a conversation: its latest exchanges, and a summary of those before.
 * A summary is never stored, and is dropped as soon as an exchange in it has been forgotten.
 */
export function createContexts(model: Pick<LanguageModel, 'chat'>) {
  let kept: { summary?: string; covers: string[] } = { covers: [] };

  return async (all: Exchange[], budget: number, signal: AbortSignal): Promise<Context> => {
    if (kept.covers.some((task, at) => all[at]?.task !== task)) kept = { covers: [] };
    const { summary, covers } = kept;
    const unsummarised = all.slice(covers.length);
    const fits = newest(unsummarised, budget).length === unsummarised.length;
    const older = unsummarised.slice(0, -KEPT_WHOLE);
    if (fits || older.length === 0) return { summary, recent: unsummarised.flatMap(messagesOf) };

    const lines = newest(older, BUDGETS.most)
      .flatMap(messagesOf)
      .map(({ role, content }) => `${role}: ${content}`);
    const content = [...(summary ? [`Earlier: ${summary}`] : []), ...lines, '', SUMMARISE].join(
      '\n',
    );
    const request = { messages: [{ role: 'user' as const, content }], mostTokens: SUMMARY_TOKENS };
    const pieces = await Array.fromAsync(model.chat(request, signal));
    kept = { summary: pieces.join(''), covers: all.slice(0, -KEPT_WHOLE).map(({ task }) => task) };
    return { summary: kept.summary, recent: all.slice(-KEPT_WHOLE).flatMap(messagesOf) };
  };
}

const messagesOf = ({ question, answer }: Exchange): Message[] => [
  { role: 'user', content: question.slice(0, LONGEST_TURN) },
  { role: 'assistant', content: answer.slice(0, LONGEST_TURN) },
];

function newest(exchanges: Exchange[], budget: number): Exchange[] {
  let size = 0;
  const tooOld = exchanges.findLastIndex((exchange) => {
    for (const { content } of messagesOf(exchange)) size += content.length;
    return size > budget;
  });
  return exchanges.slice(tooOld + 1);
}
