import type { Intent, Step } from '#vocabulary';
import { commandIn, parseClause } from '../parsing/clause.ts';
import { tokenise } from '../parsing/tokens.ts';

/** No command that dictation obeys is longer. */
const LONGEST_COMMAND = 5;

const isObeyed = (intent: Intent): boolean =>
  (intent.kind === 'leave' && intent.mode === 'dictation') ||
  (intent.kind === 'undo' && intent.verb === 'scratch');

/** In dictation all words are text, but for "stop dictation" and "scratch that" said alone. */
export function dictated(said: string): Step {
  const tokens = tokenise(said);
  const readings = tokens.length > LONGEST_COMMAND ? [] : parseClause(tokens).readings;
  const command = readings.find(({ intent }) => isObeyed(intent))?.intent;
  const text = tokens
    .map(({ raw }) => raw)
    .join('')
    .trim();
  return { said, readings: [command ?? { kind: 'type', text, quoted: false, verb: 'dictation' }] };
}

/** Whether the words could be from someone who has not seen that dictation ended. */
export function mayBeProse(said: string): boolean {
  const clause = parseClause(tokenise(said));
  return !commandIn(clause) && !clause.readings.some(({ intent }) => intent.kind === 'edit');
}
