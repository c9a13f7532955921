import { z } from 'zod';
import { Look, Mark, Order } from '#contract';

export const HOST_NAME = 'app.sayso.host';

/** Chrome closes the port on a longer message from a host. Observations get the same limit. */
export const LONGEST_MESSAGE = 2 ** 20;
/** Chrome's limit in the other direction. Only a photograph comes near it. */
export const LONGEST_ANSWER = 2 ** 26;

export const Call = z.discriminatedUnion('method', [
  z.object({ method: z.literal('observe'), look: Look }),
  z.object({ method: z.literal('act'), order: Order }),
  z.object({ method: z.literal('mark'), marks: z.array(Mark) }),
  z.object({ method: z.literal('photograph') }),
  /** Ends every action that is under way. */
  z.object({ method: z.literal('stop') }),
]);
export type Call = z.infer<typeof Call>;

/** The viewport's size in CSS pixels, and its picture in base64. */
export const Snapshot = z.object({
  width: z.int().min(1),
  height: z.int().min(1),
  jpeg: z.string(),
});
export type Snapshot = z.infer<typeof Snapshot>;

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
