// Dictation and editing in native editors, written before any was run. The saved file is the judge.
import type { Case } from './case.ts';
import { featherpad, mousepad, textEditor } from './programs.ts';

const MINUTES = `Minutes of the garden club
Present: Ruth, Ivan and Noor. The shed needs a new roof. We agreed to wait until spring.
Seeds cost 40 pounds.
Next meeting on Thursday`;

/** `change` makes the right text of the minutes. */
const editing = (editor, say: string[], change: (text: string) => string): Case => ({
  apps: [editor('minutes.txt')],
  files: { 'minutes.txt': MINUTES },
  say: [...say, 'save'],
  check: ({ file }) => file('minutes.txt')?.trimEnd() === change(MINUTES),
});
const swap = (from: string, to: string) => (text: string) => text.replace(from, to);

export const TEXT_SET: Record<string, Case> = {
  'a word changed': editing(
    mousepad,
    ['change spring to the autumn'],
    swap('spring', 'the autumn'),
  ),
  'a sentence deleted': editing(
    mousepad,
    ['delete the sentence about the shed'],
    swap('The shed needs a new roof. ', ''),
  ),
  'a paragraph dictated': editing(
    mousepad,
    ['go to the end of the document', 'type full stop new paragraph who brings cake question mark'],
    (text) => `${text}.\n\nWho brings cake?`,
  ),
  'a number in words': editing(mousepad, ['replace forty with 55'], swap('40', '55')),
  'dictation mode': editing(
    mousepad,
    [
      'put the cursor after Thursday',
      'start dictation',
      'at seven',
      'delete everything',
      'scratch that',
      'stop dictation',
    ],
    (text) => `${text} at seven`,
  ),
  'a word put in': editing(featherpad, ['add tin before roof'], swap('new roof', 'new tin roof')),
  'a line in capitals': editing(
    featherpad,
    ['make the first line all caps'],
    swap('Minutes of the garden club', 'MINUTES OF THE GARDEN CLUB'),
  ),
  'a selection typed over': editing(
    featherpad,
    ['select from Ruth to Noor', 'type everyone'],
    swap('Ruth, Ivan and Noor', 'everyone'),
  ),
  'a name spelled': editing(
    featherpad,
    ['select Ivan', 'spell capital echo victor alpha november'],
    swap('Ivan', 'Evan'),
  ),
  'the second of two edits undone': editing(
    featherpad,
    ['remove the word new', 'get rid of line three', 'undo that'],
    swap('a new roof', 'a roof'),
  ),
  'words counted from the end': editing(
    textEditor,
    ['go to the end', 'delete the last two words'],
    swap(' on Thursday', ''),
  ),
  'brackets around words': editing(
    textEditor,
    ['put parentheses around until spring'],
    swap('until spring', '(until spring)'),
  ),
  'a comma put in': editing(textEditor, ['insert a comma after Ivan'], swap('Ivan', 'Ivan,')),
  'words that are absent': {
    ...editing(textEditor, [], (text) => text),
    say: ['replace Tuesday with Friday'],
    ends: 'refused',
  },
};
