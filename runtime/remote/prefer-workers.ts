import { LRUCache } from 'lru-cache';
import { type Meaning, type Speech, SPEECH_LOST } from '#contract';
import { Unanswered } from '../bus/transport.ts';
import type { Context } from '../context.ts';
import { speechAt, workerServices } from './services.ts';

type Link = Pick<Context, 'bus' | 'health'>;

/** A worker that dies in mid-request sends nothing, so only time tells. */
const PATIENCE_MS = { claim: 1000, compare: 3000, hear: 10_000 };

/** A worker's answer, or undefined. Either way `sayso status` says where the work is done. */
async function tryWorker<Answer>(
  { health }: Link,
  actor: string,
  asking: Promise<Answer>,
): Promise<Answer | undefined> {
  const [outcome] = await Promise.allSettled([asking]);
  const answered = outcome.status === 'fulfilled';
  const note = answered ? 'A worker answers.' : `No worker answers, so ${actor} runs here.`;
  health.report(`remote ${actor}`, { state: 'ok', note });
  return answered ? outcome.value : undefined;
}

/** On a shared bus, meanings are compared by a worker if there is one. */
export function preferMeaningWorker(link: Link, local: Meaning): Meaning {
  if (!link.bus.shared) return local;
  return {
    async compare(query, phrases) {
      const signal = AbortSignal.timeout(PATIENCE_MS.compare);
      const asking = link.bus.ask(workerServices.compare, { query, phrases }, signal);
      const scores = await tryWorker(link, 'meaning', asking);
      return scores?.length === phrases.length ? scores : local.compare(query, phrases);
    },
  };
}

/** On a shared bus, each recording is heard by a worker if there is one. */
export function preferSpeechWorker(link: Link, local: Speech): Speech {
  const { bus } = link;
  if (!bus.shared) return local;
  /** Who holds each recording, and each doubt that came of it. */
  const holders = new LRUCache<string, Speech>({ max: 100 });

  async function claim(): Promise<Speech> {
    const asking = bus.ask(workerServices.claim, null, AbortSignal.timeout(PATIENCE_MS.claim));
    const worker = await tryWorker(link, 'speech', asking);
    if (!worker) return local;
    const { hear, reconsider } = speechAt(worker);
    const patience = (): AbortSignal => AbortSignal.timeout(PATIENCE_MS.hear);
    return {
      hear: (request) =>
        bus.ask(hear, request, patience()).catch((cause: Error) => {
          throw cause instanceof Unanswered ? new Error(SPEECH_LOST, { cause }) : cause;
        }),
      reconsider: (request) => bus.ask(reconsider, request, patience()),
    };
  }

  return {
    async hear(request) {
      if (request.opening) holders.set(request.recording, await claim());
      const holder = holders.get(request.recording) ?? local;
      const answer = await holder.hear(request);
      for (const { doubt } of answer.finished) if (doubt) holders.set(doubt, holder);
      return answer;
    },
    reconsider: (request) => (holders.get(request.doubt) ?? local).reconsider(request),
  };
}
