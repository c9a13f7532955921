import { z } from 'zod';
import { Observation, Offer, type Phrase, TaskEvent, Teaching, Via } from '#vocabulary';
import { service } from './service.ts';

/** Knows the words that stand for other commands: capabilities, routines and learned phrases. */
export interface Phrasebook {
  /** Those of the wordings that are such words, on this screen. It asks no model. */
  lookUp(wordings: string[], observation: Observation | undefined): Promise<Phrase[]>;
}

export const RecallRequest = z.object({
  /** Words that went nowhere, or that led to a question. */
  said: z.string(),
  /** What that question offers. */
  offers: z.array(Offer).optional(),
  via: Via.optional(),
  screen: Observation.pick({ title: true, url: true }).optional(),
  dryRun: z.boolean(),
});
export type RecallRequest = z.infer<typeof RecallRequest>;

export const TeachRequest = z.object({ task: z.string(), teaching: Teaching });
export type TeachRequest = z.infer<typeof TeachRequest>;

export const learning = {
  recall: service('learner.recall', RecallRequest, z.array(TaskEvent)),
  teach: service('learner.teach', TeachRequest, z.array(TaskEvent)),
};
