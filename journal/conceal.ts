import type { TaskEvent } from '#vocabulary';
import { mapText } from './map-text.ts';

/** Of one length, whatever it stands for. */
const CONCEALED = '•••';

/**
 * An event of a task that filled a secure field, without any text that could hold the secret.
 * What the screen showed stays: a secure field's value is never in an observation.
 */
export function conceal(event: TaskEvent): TaskEvent {
  if (event.type === 'surface.observed') return event;
  // Similarity scores would let a guess at the words be checked.
  if (event.type === 'meaning.compared') {
    return { ...event, query: CONCEALED, phrases: [], scores: [] };
  }
  return mapText(event, (text) => text && CONCEALED);
}
