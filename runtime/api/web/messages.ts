import { z } from 'zod';

/** What a page sends. Without a `name`, it gives up the call or feed with this `id`. */
export const FromPage = z.object({
  id: z.int(),
  name: z.string().optional(),
  input: z.unknown().optional(),
});
export type FromPage = z.infer<typeof FromPage>;

export type ToPage =
  /** The first message: the key to come back with, since a ticket opens the door only once. */
  { key: string } | { id: number; value: unknown } | { id: number; problem: string };
