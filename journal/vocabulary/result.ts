import { z } from 'zod';
import { Source } from './answer.ts';

export const Status = z.enum([
  'verified',
  'delivered',
  'asked',
  'needs_approval',
  'answered',
  'refused',
  'failed',
  'unknown',
  'stopped',
]);
export type Status = z.infer<typeof Status>;

export const Choice = z.object({ number: z.int(), label: z.string() });
export type Choice = z.infer<typeof Choice>;

/** What the user is told about one utterance. */
export const Result = z.object({
  task: z.string(),
  heard: z.string(),
  status: Status,
  message: z.string(),
  choices: z.array(Choice).optional(),
  sources: z.array(Source).optional(),
});
export type Result = z.infer<typeof Result>;
