import { z } from 'zod';
import { Goal, Observation, TaskEvent } from '#vocabulary';
import { service } from './service.ts';

export const ChooseRequest = z.object({ goal: Goal, observation: Observation });
export type ChooseRequest = z.infer<typeof ChooseRequest>;

const task = z.string();

export const pursuit = {
  /** A goal's next step, or its end. */
  choose: service('assistant.choose', ChooseRequest.extend({ task }), z.array(TaskEvent)),
  withdraw: service('assistant.unchoose', z.object({ task }), z.null()),
};
