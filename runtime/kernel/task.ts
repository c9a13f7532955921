import { type ActorLogic, initialTransition, type SnapshotFrom, transition } from 'xstate';
import type { TaskEvent, Utterance } from '#vocabulary';
import { statechart } from './statechart.ts';

export type Task = SnapshotFrom<typeof statechart>;

export const begin = (utterance: Utterance): Task => initialTransition(statechart, utterance)[0];

/** `transition` builds a first state each time, which it never uses. The present one is at hand. */
export function evolve(task: Task, event: TaskEvent): Task {
  const logic: ActorLogic<Task, TaskEvent> = {
    transition: statechart.transition,
    getPersistedSnapshot: statechart.getPersistedSnapshot,
    getInitialSnapshot: () => task,
  };
  return transition(logic, task, event)[0];
}

/** The state that a task's stream of events leads to. */
export function fold([first, ...rest]: TaskEvent[]): Task {
  if (first?.type !== 'utterance.typed' && first?.type !== 'utterance.transcribed') {
    throw new Error('A task must begin with an utterance.');
  }
  return rest.reduce(evolve, begin(first));
}
