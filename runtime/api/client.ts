import { type ClientRequest, Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { Home } from '../home.ts';
import type { Api } from './api.ts';

/** Nothing listens, so the request was certainly not carried out. */
export class NotRunning extends Error {
  override message = 'Sayso is not running: start it with `sayso start`.';
}

/** The request may have been carried out. */
export class ContactLost extends Error {
  override message = 'Sayso ended before it answered: see `sayso journal list`.';
}

/** For requests that a healthy runtime answers at once. */
const PROMPT_MS = 10_000;

/** The running Sayso. Every request is sent once. */
export function apiOf(home: Home): Api {
  const agent = new Agent({ keepAlive: true });
  const socketPath = home.socket('api');

  function call<Value>(path: string, write: (sending: ClientRequest) => unknown): Promise<Value> {
    return new Promise((resolve, reject) => {
      const sending = request({ agent, socketPath, path, method: 'POST' }, (response) => {
        json(response).then(
          (body) => {
            const { value, problem } = body as { value: Value; problem?: string };
            if (problem === undefined) resolve(value);
            else reject(new Error(problem));
            if (!sending.writableEnded) sending.destroy();
          },
          () => reject(new ContactLost()),
        );
      });
      sending.on('error', ({ syscall }: NodeJS.ErrnoException) =>
        reject(syscall === 'connect' ? new NotRunning() : new ContactLost()),
      );
      sending.on('timeout', () => {
        reject(new Error('Sayso is running but does not answer: end its process.'));
        sending.destroy();
      });
      Promise.resolve(write(sending)).catch((error: Error) => {
        reject(error);
        sending.destroy();
      });
    });
  }

  const post = <Value>(path: string, body: object): Promise<Value> =>
    call(path, (sending) => sending.end(JSON.stringify(body)));
  const prompt = <Value>(path: string): Promise<Value> =>
    call(path, (sending) => sending.setTimeout(PROMPT_MS).end());

  return {
    status: () => prompt('/status'),
    do: (typed) => post('/do', typed),
    hear: (wav, { dryRun, live }) =>
      call(`/hear${live ? '-live' : ''}${dryRun ? '?dry-run' : ''}`, (sending) => {
        sending.flushHeaders();
        return pipeline(wav, sending);
      }),
    voice: (order) => post('/voice', order),
    stop: () => prompt('/stop'),
    research: (order) => post('/research', order),
    library: (order) => post('/library', order),
    learning: (order) => post('/learning', order),
    observe: (options) => post('/observe', options),
    history: (options) => post('/history', options),
    forget: (which) => post('/forget', which),
    address: (options) => post('/address', options),
    quit: () => prompt('/quit'),
  };
}
