import type { z } from 'zod';
import type { Bus } from './bus.ts';
import type { Transport } from './transport.ts';

const encode = (value: unknown): Uint8Array => Buffer.from(JSON.stringify(value));

function decode(bytes: Uint8Array): { body?: unknown; problem?: unknown } {
  try {
    return { ...JSON.parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString()) };
  } catch (cause) {
    throw new Error('A message on the bus is not JSON.', { cause });
  }
}

function validate<Value>(schema: z.ZodType<Value>, body: unknown, what: string): Value {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  throw new Error(`${what} is not valid at "${parsed.error.issues[0]?.path.join('.')}".`);
}

/** Typed requests as JSON, validated on arrival in both directions. */
export const busOver = (transport: Transport): Bus => ({
  async ask({ name, answer }, request, signal) {
    const reply = decode(await transport.request(name, encode({ body: request }), signal));
    if (reply.problem !== undefined) throw new Error(String(reply.problem));
    return validate(answer, reply.body, `The answer to ${name}`);
  },
  serve: ({ name, request }, handler) =>
    transport.respond(name, async (bytes) => {
      try {
        const body = validate(request, decode(bytes).body, `A request for ${name}`);
        return encode({ body: await handler(body) });
      } catch (error) {
        return encode({ problem: (error as Error).message });
      }
    }),
  close: () => transport.close(),
});
