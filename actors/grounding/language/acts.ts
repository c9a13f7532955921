import { stemmer } from 'stemmer';
import { wordsOf } from '#contract';
import { OPPOSITES } from './lexicon.ts';

/**
 * What verbs do to their object. An embedding is led by the object, and so puts "rename the
 * workspace" next to "Delete workspace"; verbs that share no group here must not be confused.
 */
const ACTS = Object.entries({
  destroy:
    'delete remove erase discard clear drop trash wipe empty destroy bin scrap dump toss throw ditch',
  cancel: 'cancel abort revoke stop end quit leave close discard scrap unsubscribe call',
  create:
    'add create new make invite compose write start begin book schedule request attach insert put set open',
  edit: 'edit change rename update modify reset set correct fix switch manage',
  show: 'show view open see display reveal read check preview expand',
  hide: 'hide close collapse dismiss mute',
  export: 'export download save print',
  import: 'import upload attach',
  send: 'send share forward submit post publish invite email',
  copy: 'copy duplicate clone',
  move: 'move transfer archive',
  upgrade: 'upgrade move',
  downgrade: 'downgrade',
  restore: 'restore recover undo reset',
  approve: 'approve accept confirm allow',
  reject: 'reject decline deny block',
}).map(([act, verbs]) => ({ act, verbs: new Set(verbs.split(' ')) }));

/** A link that merely leads to the object does none of these. */
const DRASTIC = ['destroy', 'cancel', 'hide', 'downgrade', 'reject'];

export const actsOf = (word = ''): string[] =>
  ACTS.filter(({ verbs }) => verbs.has(word)).map(({ act }) => act);

/** Whether the words ask for something that the label plainly does not do. */
export function contradicts(said: string, label: string): boolean {
  const [saidWords, labelWords] = [wordsOf(said), wordsOf(label)];
  const wanted = actsOf(saidWords[0]);
  const offered = actsOf(labelWords[0]);
  const isDrastic = (acts: string[]): boolean =>
    acts.length > 0 && acts.every((act) => DRASTIC.includes(act));
  if (wanted.length > 0 && offered.length > 0 && !wanted.some((act) => offered.includes(act)))
    return true;
  if (
    isDrastic(wanted) &&
    !labelWords.some((word) => actsOf(word).some((act) => wanted.includes(act)))
  )
    return true;

  const only = (words: string[], others: string[]): string[] =>
    words.filter((word) => !others.includes(word));
  return only(saidWords, labelWords).some((word) =>
    only(labelWords, saidWords).some((other) => areOpposite(word, other)),
  );
}

const areOpposite = (a: string, b: string): boolean =>
  `un${a}` === b ||
  a === `un${b}` ||
  (rootOf(a) !== rootOf(b) &&
    OPPOSITES.some(
      (group) => group.map(rootOf).includes(rootOf(a)) && group.map(rootOf).includes(rootOf(b)),
    ));

/** "Restart" is as far from "Stopped" as "start" is from "stop". */
const rootOf = (word: string): string => stemmer(word.replace(/^re(?=start|open)/, ''));
