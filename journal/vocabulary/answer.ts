import { z } from 'zod';

/** Who answers a question that needs no screen. */
export const ConsultantName = z.enum(['conversation', 'library', 'research', 'setup']);
export type ConsultantName = z.infer<typeof ConsultantName>;

/** Where an answer came from. `quote` is in that place, word for word. */
export const Source = z.object({ title: z.string(), location: z.string(), quote: z.string() });
export type Source = z.infer<typeof Source>;
