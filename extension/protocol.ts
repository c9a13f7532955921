import { z } from 'zod';
import { Look, Mark, Order } from '#contract';

export const HOST_NAME = 'app.sayso.host';

/** Chrome closes the port on a longer message from a host. Answers get the same limit. */
export const LONGEST_MESSAGE = 2 ** 20;

export const Call = z.discriminatedUnion('method', [
  z.object({ method: z.literal('observe'), look: Look }),
  z.object({ method: z.literal('act'), order: Order }),
  z.object({ method: z.literal('mark'), marks: z.array(Mark) }),
  /** Ends every action that is under way. */
  z.object({ method: z.literal('stop') }),
]);
export type Call = z.infer<typeof Call>;

export const ToExtension = z.object({ id: z.int(), call: Call });

export const Presence = z.object({ inFront: z.boolean(), headless: z.boolean() });
export type Presence = z.infer<typeof Presence>;

export const FromExtension = z.discriminatedUnion('type', [
  z.object({ type: z.literal('answer'), id: z.int(), answer: z.unknown().optional() }),
  z.object({ type: z.literal('failure'), id: z.int(), reason: z.string() }),
  z.object({ type: z.literal('presence'), presence: Presence }),
  /** From the host, which Chrome's own process starts. */
  z.object({ type: z.literal('process'), pid: z.int() }),
]);
export type FromExtension = z.infer<typeof FromExtension>;
