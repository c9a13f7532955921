import { newKey, seal, unseal } from '../../journal/cipher.ts';
import type { Transport } from './transport.ts';

/**
 * For a bus that others share. Except under `openPrefix`, messages are sealed with a key that
 * never leaves this process, so nobody else can read a screen, give an order or forge an answer.
 */
export function sealed(transport: Transport, openPrefix: string): Transport {
  const key = newKey();
  /** A sealed request ends in its unique tag. Its answer is bound to that, and fits no other. */
  const placeOfAnswer = (request: Uint8Array): string =>
    Buffer.from(request.subarray(-16)).toString('hex');

  return {
    async request(subject, body, signal) {
      if (subject.startsWith(openPrefix)) return transport.request(subject, body, signal);
      const request = seal(key, subject, body);
      const answer = await transport.request(subject, request, signal);
      try {
        return unseal(key, placeOfAnswer(request), answer);
      } catch (cause) {
        throw new Error(`Somebody else on the bus answered ${subject}.`, { cause });
      }
    },
    respond: (subject, responder) =>
      transport.respond(subject, async (request) =>
        seal(key, placeOfAnswer(request), await responder(unseal(key, subject, request))),
      ),
    close: () => transport.close(),
  };
}
