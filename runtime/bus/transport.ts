export type Responder = (request: Uint8Array) => Promise<Uint8Array>;

/** Carries bytes to whoever serves a subject, once, and their answer back. */
export interface Transport {
  request(subject: string, body: Uint8Array, signal: AbortSignal): Promise<Uint8Array>;
  /** A responder that rejects sends no answer. */
  respond(subject: string, responder: Responder): Promise<void>;
  close(): Promise<void>;
}

export const LARGEST_MESSAGE = 8 * 2 ** 20;

/** No answer came, as opposed to an answer that reports a problem. */
export class Unanswered extends Error {}

export const unserved = (subject: string): Error => new Unanswered(`No actor answers ${subject}.`);

export const tooLarge = (limit: number): Error =>
  new Error(`A message is larger than the bus's limit of ${limit} bytes.`);

/** Settles as `answer` does, or sooner if the signal aborts. */
export function unlessAborted<Value>(answer: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(new Unanswered('The request was given up.'));
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    answer.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
