import { z } from 'zod';
import { Box } from './observation.ts';

export const Point = z.tuple([z.number(), z.number()]);
export type Point = z.infer<typeof Point>;

const document = z.string();

/** What changes the meaning of words for a while. It lapses when another `document` is in front. */
export const Mode = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('dictation'), document }),
  /** A control's number is its place in the list, from 1. Those out of sight keep theirs. */
  z.object({
    kind: z.literal('numbers'),
    document,
    controls: z.array(z.object({ id: z.string(), shown: z.boolean() })),
  }),
  /** `cells` are those chosen so far, each within the last. `from` is where a drag begins. */
  z.object({
    kind: z.literal('grid'),
    document,
    area: Box,
    cells: z.array(z.int()),
    from: Point.optional(),
    /** It covers a display, though a page may be in front. */
    wide: z.boolean(),
  }),
]);
export type Mode = z.infer<typeof Mode>;
export type ModeOf<Kind extends Mode['kind']> = Extract<Mode, { kind: Kind }>;
