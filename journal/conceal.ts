import { isOwnScreen, type TaskEvent } from '#vocabulary';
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

/** Keys under which an event quotes the screen. */
const QUOTING = new Set([
  'controls',
  'candidates',
  'offers',
  'choices',
  'phrases',
  'options',
  'move',
  'action',
  'approved',
  'history',
  'pin',
  'attempt',
  'message',
  'reason',
  'question',
  'evidence',
]);

export const showsInterface = (event: TaskEvent): boolean =>
  event.type === 'surface.observed' && isOwnScreen(event.observation);

/** From here on the task is a question that needs no screen, and its answer is the user's to keep. */
export const leavesScreen = ({ type }: TaskEvent): boolean =>
  type === 'question.posed' || type.startsWith('answer.');

/**
 * An event of a task that worked Sayso's own window, without what that showed. It shows other
 * tasks, and a copy of their words here would outlive their being forgotten.
 */
export const withoutScreen = (event: TaskEvent): TaskEvent =>
  mapText(event, (text, path) => (text && path.some((key) => QUOTING.has(key)) ? CONCEALED : text));
