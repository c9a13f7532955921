import { assign } from 'xstate';
import type { Status, TaskEvent } from '#vocabulary';
import { breakOff, type Progress } from './progress.ts';

type Change<Event> = (progress: Progress, event: Event) => Partial<Progress>;
export type Arguments<Event> = { context: Progress; event: Event };

/** A transition that changes what the task knows. */
export const to = <Event extends TaskEvent>(target: string | undefined, change: Change<Event>) => ({
  target,
  actions: assign<Progress, Event, undefined, TaskEvent, never>(({ context, event }) =>
    change(context, event),
  ),
});

/** A transition that ends the task early, by default in the event's own words. */
export const end = <Event extends TaskEvent>(status: Status, message?: string) =>
  to<Event>('#task.ending', (progress, event) => ({
    ending: breakOff(progress, { status, message: message ?? explanationIn(event) }),
  }));

function explanationIn(event: TaskEvent): string {
  if ('reason' in event) return event.reason;
  return 'message' in event ? (event.message ?? '') : '';
}
