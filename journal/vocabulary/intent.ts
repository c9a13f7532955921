import { z } from 'zod';

/** What the words ask for. A `target` is still words: grounding finds the control. */
export const Intent = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('click'), target: z.string() }),
]);
export type Intent = z.infer<typeof Intent>;
export type IntentOf<Kind extends Intent['kind']> = Extract<Intent, { kind: Kind }>;
