import { z } from 'zod';

/** Where a step came from, if it is not in the user's own words. */
export const Via = z.object({
  source: z.enum(['capability', 'routine', 'learned', 'agent', 'goal']),
  /** The capability's or the lesson's id. */
  name: z.string().optional(),
  /** The words that were taken to be meant. */
  title: z.string().optional(),
  /** `exact`: one of its own phrases was said. `doubtful`: nothing is done before "confirm". */
  match: z.enum(['exact', 'near', 'doubtful']).optional(),
  /** Its capability waits for "confirm" each time, and so for "again" too. */
  consequential: z.boolean().optional(),
});
export type Via = z.infer<typeof Via>;
