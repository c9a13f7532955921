import type { Alternative, Query, Speech } from '#contract';

/** Goes back to one utterance's sound. The likeliest reading comes first. */
export type Listen = (query: Query) => Promise<Alternative[]>;

/** `call` is the wake word as it was heard: it is in the sound, but is no part of a command. */
export function listenAfter(call: string, doubt: string | undefined, speech: Speech): Listen {
  return async ({ phrases = [], ...query }) => {
    if (doubt === undefined) return [];
    const called = phrases.map((phrase) => call + phrase);
    return (await speech.reconsider({ ...query, doubt, phrases: called }))
      .filter(({ text }) => text.startsWith(call))
      .map(({ text, cost }) => ({ text: text.slice(call.length), cost }));
  };
}
