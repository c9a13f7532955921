import { isDeepStrictEqual } from 'node:util';
import { type Atspi, keyOf, type Ref } from './bus.ts';

type Question = () => Promise<unknown>;

export interface Witness {
  /** The same bus, which keeps each question and its answer. */
  bus: Atspi;
  /** Whether each of these objects was read, and answers as it did. It takes one round trip. */
  answerTheSame(keys: string[]): Promise<boolean>;
}

/** For one reading. */
export function witness(bus: Atspi): Witness {
  const asked = new Map<string, [Question, Promise<unknown>][]>();

  function noted<Value>(ref: Ref, question: () => Promise<Value>): Promise<Value> {
    const answer = question();
    const key = keyOf(ref);
    if (!asked.get(key)?.push([question, answer])) asked.set(key, [[question, answer]]);
    return answer;
  }

  return {
    bus: {
      ...bus,
      // A widget's verbs use this bus too, and must never be repeated.
      call: (ref, method, ...rest) =>
        method.includes('.Get')
          ? noted(ref, () => bus.call(ref, method, ...rest))
          : bus.call(ref, method, ...rest),
      get: (ref, property) => noted(ref, () => bus.get(ref, property)),
    },
    async answerTheSame(keys) {
      if (!keys.every((key) => asked.has(key))) return false;
      const again = keys
        .flatMap((key) => asked.get(key) ?? [])
        .map(async ([question, answer]) => isDeepStrictEqual(await question(), await answer));
      return (await Promise.all(again)).every(Boolean);
    },
  };
}
