import { BehaviorSubject, Observable } from 'rxjs';
import type { FromPage, ToPage } from '../../../runtime/api/web/messages.ts';
import type { Arguments, CallName, FeedName, Output } from './endpoints.ts';

/** `locked`: this page was never let in. `lost`: it was, and is trying again. */
export type Link = 'connecting' | 'open' | 'lost' | 'locked';

export interface Connection {
  link$: BehaviorSubject<Link>;
  /** Sent once, and never again after a lost connection. */
  call<Name extends CallName>(name: Name, ...input: Arguments<Name>): Promise<Output<Name>>;
  /** Opened afresh whenever the connection comes back. */
  watch<Name extends FeedName>(name: Name, ...input: Arguments<Name>): Observable<Output<Name>>;
}

interface Waiting {
  next(value: never): void;
  error(problem: Error): void;
  /** For a feed: the message that opens it. */
  opening?: FromPage;
}

const RETRY_MS = 500;
const LARGEST_MESSAGE = 2 ** 20;
const NOT_CONNECTED = 'Sayso is not connected.';
const CONTACT_LOST = 'The connection was lost before Sayso answered: see the timeline.';

/** Takes the secret out of the address, where anything that reads the screen would find it. */
function takeKey(): void {
  const [, key, route = ''] = /^#key=([\w-]+)(.*)/.exec(location.hash) ?? [];
  if (!key) return;
  sessionStorage.setItem('key', key);
  history.replaceState(null, '', `#${route}`);
}

export function connect(): Connection {
  const link$ = new BehaviorSubject<Link>('connecting');
  const waiting = new Map<number, Waiting>();
  let socket: WebSocket | undefined;
  let requests = 0;

  const isOpen = (): boolean => link$.value === 'open';
  const send = (message: FromPage): void =>
    void (isOpen() && socket?.send(JSON.stringify(message)));

  function dial(): void {
    const key = sessionStorage.getItem('key');
    if (!key) return link$.next('locked');
    socket = new WebSocket(`ws://${location.host}`, key);
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = () => {
      for (const request of waiting.values()) {
        if (!request.opening) request.error(new Error(CONTACT_LOST));
      }
      if (link$.value === 'connecting') return link$.next('locked');
      link$.next('lost');
      setTimeout(dial, RETRY_MS);
    };
  }

  function receive(message: ToPage): void {
    if ('key' in message) {
      sessionStorage.setItem('key', message.key);
      const openings = [...waiting.values()].flatMap(({ opening }) => opening ?? []);
      link$.next('open');
      openings.forEach(send);
    } else if ('problem' in message) waiting.get(message.id)?.error(new Error(message.problem));
    else waiting.get(message.id)?.next(message.value as never);
  }

  takeKey();
  dial();
  // Pasting the private address over this page changes only the fragment.
  addEventListener('hashchange', () => location.hash.startsWith('#key=') && location.reload());

  return {
    link$,
    call(name, ...[input]) {
      const id = requests++;
      return new Promise<never>((next, error) => {
        if (!isOpen()) throw new Error(NOT_CONNECTED);
        if (new Blob([JSON.stringify({ id, name, input })]).size > LARGEST_MESSAGE) {
          throw new Error('That is over 1 MiB, which is more than Sayso takes at once.');
        }
        waiting.set(id, { next, error });
        send({ id, name, input });
      }).finally(() => waiting.delete(id));
    },
    watch: (name, ...[input]) =>
      new Observable((values) => {
        const id = requests++;
        const opening = { id, name, input };
        waiting.set(id, {
          opening,
          next: (it) => values.next(it),
          error: (it) => values.error(it),
        });
        send(opening);
        return () => {
          waiting.delete(id);
          send({ id });
        };
      }),
  };
}
