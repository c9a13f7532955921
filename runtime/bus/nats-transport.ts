import { createInbox, type Msg, type NatsConnection } from 'nats';
import {
  type Responder,
  tooLarge,
  type Transport,
  Unanswered,
  unlessAborted,
  unserved,
} from './transport.ts';

/** How long a request that has not been sent waits for the bus to come back. */
const PATIENCE_MS = 3000;
const NO_RESPONDERS = 503;

export interface NatsTransport extends Transport {
  /** Uses this connection from now on, and resolves once requests can arrive on it. */
  attach(connection: NatsConnection): Promise<void>;
}

/**
 * Subjects are `sayso.<desk>.<service>`; the desk `*` serves every desktop. Whoever serves a
 * subject joins its queue group, so each request goes to one of them.
 */
export function natsTransport(desk: string, onLink?: (up: boolean) => void): NatsTransport {
  const inbox = createInbox();
  const responders = new Map<string, Responder>();
  const waiting = new Map<string, PromiseWithResolvers<Msg>>();
  let attached: NatsConnection | undefined;
  let up = false;
  let restored = Promise.withResolvers<void>();
  let requests = 0;

  function setLink(next: boolean): void {
    if (up === next) return;
    up = next;
    onLink?.(up);
    if (up) return restored.resolve();
    restored = Promise.withResolvers();
    // NATS drops what was in flight without a word, so these answers will never come.
    for (const answer of waiting.values()) answer.reject(new Unanswered('The bus went down.'));
  }

  async function watch(connection: NatsConnection): Promise<void> {
    for await (const { type } of connection.status()) {
      if (connection !== attached) return;
      if (type === 'reconnect') setLink(true);
      if (type === 'disconnect' || type === 'close') setLink(false);
    }
  }

  function subscribe(connection: NatsConnection, subject: string, responder: Responder): void {
    connection.subscribe(`sayso.${desk}.${subject}`, {
      queue: subject,
      callback(error, message) {
        if (error) return;
        // An empty answer tells the asker at once that no real one will come.
        responder(message.data)
          .then((answer) => message.respond(answer))
          .catch(() => connection.isClosed() || message.respond());
      },
    });
  }

  async function linked(signal: AbortSignal): Promise<void> {
    const patience = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
    await unlessAborted(restored.promise, patience).catch((cause: unknown) => {
      throw new Unanswered('The bus is down.', { cause });
    });
  }

  return {
    async attach(connection) {
      setLink(false);
      attached = connection;
      void watch(connection);
      connection.subscribe(`${inbox}.*`, {
        callback: (error, message) =>
          void (error ?? waiting.get(message.subject)?.resolve(message)),
      });
      for (const [subject, responder] of responders) subscribe(connection, subject, responder);
      await connection.flush();
      setLink(true);
    },

    async request(subject, body, signal) {
      if (!up) await linked(signal);
      signal.throwIfAborted();
      const limit = attached?.info?.max_payload ?? Infinity;
      if (body.length > limit) throw tooLarge(limit);
      const reply = `${inbox}.${requests++}`;
      const answer = Promise.withResolvers<Msg>();
      waiting.set(reply, answer);
      try {
        attached?.publish(`sayso.${desk}.${subject}`, body, { reply });
        const { data, headers } = await unlessAborted(answer.promise, signal);
        if (headers?.code === NO_RESPONDERS) throw unserved(subject);
        if (data.length === 0) throw new Error(`The answer to ${subject} could not be sent.`);
        return data;
      } finally {
        waiting.delete(reply);
      }
    },

    async respond(subject, responder) {
      responders.set(subject, responder);
      if (!attached || attached.isClosed()) return;
      subscribe(attached, subject, responder);
      // If the link drops meanwhile, the subscription is made again with the next one.
      if (up) await Promise.allSettled([attached.flush()]);
    },

    close: async () => attached?.close(),
  };
}
