import { z } from 'zod';
import { ConsultantName, TaskEvent } from '#vocabulary';
import { service } from './service.ts';

export const Question = z.object({
  task: z.string(),
  to: ConsultantName,
  question: z.string(),
  spoken: z.boolean(),
});
export type Question = z.infer<typeof Question>;

export interface Hearer {
  /** Aborted by Stop, by an interruption and by the deadline. */
  signal: AbortSignal;
  /** Shows, and perhaps speaks, the next piece of the answer before the whole is known. */
  say(piece: string): void;
}

/**
 * Answers a question with no screen and no hands. Its last event is `answer.given` or
 * `answer.withheld`, and what it throws fails the task in the error's words.
 */
export type Consultant = (question: Question, hearer: Hearer) => Promise<TaskEvent[]>;

export const consulting = {
  consult: service('assistant.consult', Question, z.array(TaskEvent)),
  /** The bus only stops waiting for an answer. This ends the work on it. */
  withdraw: service('assistant.withdraw', z.object({ task: z.string() }), z.null()),
};
