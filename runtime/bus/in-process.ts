import {
  LARGEST_MESSAGE,
  type Responder,
  tooLarge,
  type Transport,
  unlessAborted,
  unserved,
} from './transport.ts';

/** For machines on which no nats-server can be had. */
export function inProcessTransport(): Transport {
  const responders = new Map<string, Responder>();
  return {
    async request(subject, body, signal) {
      const responder = responders.get(subject);
      if (!responder) throw unserved(subject);
      if (body.length > LARGEST_MESSAGE) throw tooLarge(LARGEST_MESSAGE);
      signal.throwIfAborted();
      return unlessAborted(responder(body), signal);
    },
    respond: async (subject, responder) => void responders.set(subject, responder),
    close: async () => responders.clear(),
  };
}
