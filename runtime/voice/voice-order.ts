import { z } from 'zod';

export const VoiceOrder = z.object({
  order: z.enum(['talk', 'mute', 'unmute', 'listen', 'rest']).optional(),
  /** Answer only once the state has moved on from this version. */
  after: z.int().optional(),
});
export type VoiceOrder = z.infer<typeof VoiceOrder>;
