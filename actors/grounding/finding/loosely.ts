import { FIT } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { isNumber } from './by-number.ts';
import { find } from './find.ts';
import { findByMeaning } from './meaning.ts';
import type { Match, Query } from './query.ts';
import { findByRecord } from './record-noun.ts';
import { findByRecordAndVerb } from './record-verb.ts';

/** An observation has no colours, so "the big blue Save button" goes by its name alone. */
const LOOKS =
  /\b(big|small|large|round|red|orange|yellow|green|blue|purple|gr[ae]y|black|white) (?=.+ (button|icon|link)$)/gi;

/** What to try when the words as said fit nothing, surest first. */
export function findLoosely(situation: Situation, query: Query): Match[] {
  if (isNumber(query, situation) || situation.step.pin?.words === query.words) return [];
  const words = query.words.replace(LOOKS, '');
  const byName =
    words === query.words ? [] : find(situation, { ...query, words }).filter(({ named }) => named);
  if (byName.length > 0) return byName;
  for (const way of [
    findByRecord,
    findByRecordAndVerb,
    findByVerb,
    findByMeaning,
    findByLeadingName,
  ]) {
    const found = way(situation, query);
    if (found.length > 0) return found;
  }
  return [];
}

/** "The To port" may be the field called To, with a word for what it holds. */
function findByLeadingName(situation: Situation, query: Query): Match[] {
  const [, words, noun = ''] = /^(.+) (\p{Ll}+)$/u.exec(query.words) ?? [];
  if (!words || !query.implied || !query.threshold) return [];
  const { scene } = situation;
  // A word that is written on screen is part of some other name.
  const isWritten = scene.controls.some((each) => scene.wordsOn(each).split(' ').includes(noun));
  const matches = isWritten ? [] : find(situation, { ...query, words, unplaced: true });
  return matches
    .filter(({ named, control }) => named && control.role === 'combobox')
    .map((match) => ({ ...match, score: FIT.meaning, guessed: true }));
}

/** "Duplicate this shape": the button is called by the verb alone, and works on what is in hand. */
function findByVerb(situation: Situation, query: Query): Match[] {
  const verb = /^(\w+) (?:an? new|this|that) \p{Ll}+$/u.exec(query.words)?.[1];
  if (!verb || !query.say || !query.threshold) return [];
  return find(situation, { ...query, words: verb })
    .filter(({ control, why }) => why.startsWith('all') && !situation.scene.rowOf(control))
    .map((match) => ({ ...match, score: FIT.fallback, named: false, guessed: true }));
}
