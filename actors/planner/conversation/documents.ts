import type { TaskEvent } from '#vocabulary';
import { textOf, type Token } from '../parsing/tokens.ts';

// Not "documents" alone: that is a folder, and on many screens.
const DOCUMENTS =
  '(?:(?:my|our) (?:documents?|docs|library|notes|files)|the (?:documents|library))';
const MINE = '(?:my|our) (?:documents?|docs|library)';

const OPENINGS = [
  `ask,? ${DOCUMENTS}(?:['’]s?)?(?: about| for)?`,
  `(?:search|check|look in) ${MINE}(?: for| about)`,
  `what do(?:es)? ${DOCUMENTS} say (?:about|on)`,
  `according to ${DOCUMENTS}`,
].join('|');
const BEFORE = new RegExp(`^(?:${OPENINGS})(?![\\p{L}\\p{N}])[\\s,:.?]*(?<question>.*)$`, 'isu');
const AFTER = new RegExp(
  `^(?<question>(?:who|what|when|where|which|why|how)\\b.*?),? (?:according to ${DOCUMENTS}|in ${MINE})\\W*$`,
  'isu',
);

/** "Ask my documents ...": whatever follows is the question, and never a command. */
export function askDocuments(tokens: Token[]): TaskEvent[] | undefined {
  const text = textOf(tokens);
  const question = (BEFORE.exec(text) ?? AFTER.exec(text))?.groups?.question;
  if (question === undefined) return undefined;
  const reason = 'Say the question too, as in “ask my documents when the lease ends”.';
  return [
    question
      ? { type: 'question.posed', to: 'library', question, recalled: {} }
      : { type: 'plan.declined', reason, recalled: {} },
  ];
}
