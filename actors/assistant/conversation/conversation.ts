import { type Consultant, type Hearer, type LanguageModel, type Topic, topicOf } from '#contract';
import type { TaskEvent } from '#vocabulary';
import { workOut } from './arithmetic.ts';
import { dateOf, timeIn } from './clock.ts';
import { BUDGETS, createContexts, type Exchange } from './context.ts';
import { weatherFor, type WeatherSource } from './weather.ts';

export interface Sources {
  model: LanguageModel;
  /** Oldest first, less any that have been forgotten. */
  exchanges(): Exchange[];
  weather(): WeatherSource;
  now(): Date;
}

const INSTRUCTIONS =
  'You are Sayso, a voice assistant. Answer in one to three plain sentences unless asked for more. You cannot see the screen, browse or do anything on the computer. If you do not know, say so.';
const ANSWER_TOKENS = 320;

/** It has no Surface and the model has no tools, so nothing that is said here can cause input. */
export function createConversation(sources: Sources): Consultant {
  const { model, exchanges } = sources;
  const contextOf = createContexts(model);
  let summarising = new AbortController();

  async function chat(task: string, question: string, { signal, say }: Hearer): Promise<string> {
    const { summary, recent } = await contextOf(exchanges(), BUDGETS.most, signal);
    const earlier = summary ? `\nEarlier in this conversation: ${summary}` : '';
    const messages = [
      { role: 'system' as const, content: INSTRUCTIONS + earlier },
      ...recent,
      { role: 'user' as const, content: question },
    ];
    let answer = '';
    for await (const piece of model.chat({ messages, mostTokens: ANSWER_TOKENS }, signal)) {
      answer += piece;
      say(piece);
    }
    if (!answer.trim()) throw new Error('The language model gave an empty reply.');
    // Summarising now spares a later question the wait. If it fails, that question will say why.
    summarising = new AbortController();
    const all = [...exchanges(), { task, question, answer }];
    void Promise.allSettled([contextOf(all, BUDGETS.comfortable, summarising.signal)]);
    return answer;
  }

  return async ({ task, question }, hearer): Promise<TaskEvent[]> => {
    try {
      const topic = topicOf(question);
      const message = topic && (await lookUp(topic, sources, hearer.signal));
      if (message) return [{ type: 'answer.given', message }];
    } catch (error) {
      return [{ type: 'answer.withheld', reason: (error as Error).message }];
    }
    const reason = model.missing();
    if (reason) return [{ type: 'answer.withheld', reason }];
    summarising.abort();
    return [{ type: 'answer.given', message: await chat(task, question, hearer) }];
  };
}

function lookUp(topic: Topic, { weather, now }: Sources, signal: AbortSignal) {
  switch (topic.kind) {
    case 'time':
      return timeIn(topic.place, now());
    case 'date':
      return dateOf(topic.when, now());
    case 'sum':
      return workOut(topic.sum);
    case 'weather':
      return weatherFor(topic.rest, weather(), now(), signal);
  }
}
