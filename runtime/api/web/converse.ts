import { defer, Observable, Subscription } from 'rxjs';
import type { WebSocket } from 'ws';
import type { Endpoint } from './endpoint.ts';
import { FromPage, type ToPage } from './messages.ts';

const MOST_OPEN_REQUESTS = 256;
/** A page this far behind is dropped. It connects again, and its feeds start from the present. */
const LARGEST_BACKLOG = 32 * 2 ** 20;
const POLICY_VIOLATION = 1008;

/** Answers one page's calls and keeps up its feeds, until it goes. */
export function converse(page: WebSocket, key: string, endpoints: Record<string, Endpoint>): void {
  const open = new Map<number, Subscription>();

  function send(message: ToPage): void {
    if (page.bufferedAmount > LARGEST_BACKLOG) page.terminate();
    else page.send(JSON.stringify(message));
  }

  function valuesOf(name: string, input: never): Observable<unknown> {
    const endpoint = Object.hasOwn(endpoints, name) ? endpoints[name] : undefined;
    if (!endpoint) throw new Error('There is no such request.');
    if (open.size > MOST_OPEN_REQUESTS) throw new Error('Too many requests are open.');
    if (endpoint.kind === 'feed') return endpoint.open(input);
    return new Observable((answers) => {
      const abandoned = new AbortController();
      defer(async () => endpoint.answer(input, abandoned.signal)).subscribe(answers);
      return () => abandoned.abort();
    });
  }

  function receive({ id, name, input }: FromPage): void {
    open.get(id)?.unsubscribe();
    if (name === undefined) return;
    const request = new Subscription(() => open.delete(id));
    open.set(id, request);
    const values = defer(() => valuesOf(name, input as never)).subscribe({
      next: (value) => send({ id, value }),
      error: ({ message }: Error) => send({ id, problem: message }),
    });
    request.add(values);
    values.add(request);
  }

  page.on('message', (data) => {
    try {
      receive(FromPage.parse(JSON.parse(String(data))));
    } catch {
      page.close(POLICY_VIOLATION, 'The message is not valid.');
    }
  });
  // The library has already told the page why, and closes the connection.
  page.on('error', () => page.close());
  page.on('close', () => open.forEach((request) => request.unsubscribe()));
  send({ key });
}
