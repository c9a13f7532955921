import { z } from 'zod';
import { type Service, service, speechServices } from '#contract';

/** Only subjects under this prefix can be read or answered by another machine. */
export const WORKER_PREFIX = 'worker.';

/** Any worker may answer these. */
export const workerServices = {
  compare: service(
    `${WORKER_PREFIX}meaning.compare`,
    z.object({ query: z.string(), phrases: z.array(z.string()) }),
    z.array(z.number()),
  ),
  /** A recording stays with one worker, so each begins by asking for a worker's name. */
  claim: service(`${WORKER_PREFIX}speech.claim`, z.null(), z.string().regex(/^[0-9a-f]{16}$/)),
};

/** The speech services of one worker. */
export function speechAt(worker: string): typeof speechServices {
  const at = <Request, Answer>(base: Service<Request, Answer>): Service<Request, Answer> => ({
    ...base,
    name: `${WORKER_PREFIX}${base.name}.${worker}`,
  });
  return { hear: at(speechServices.hear), reconsider: at(speechServices.reconsider) };
}
