import type { Control } from '#vocabulary';
import { DETERMINERS } from '../language/lexicon.ts';
import type { Situation } from '../situation.ts';
import { find, leaders } from './find.ts';
import { findByMeaning } from './meaning.ts';
import type { Match, Query } from './query.ts';

const LONGEST_VERB = 4;

/**
 * "Nudge Birch Dental", where that row has a Remind button. The record is found by its own words,
 * and only the verb is left to the meaning model.
 */
export function findByRecordAndVerb(situation: Situation, query: Query): Match[] {
  const { scene } = situation;
  const words = query.words.split(' ');
  const inRow = (control: Control): number =>
    Number(control.role !== 'row' && scene.rowOf(control) !== undefined);
  if (!query.say || !query.threshold) return [];

  for (let at = 1; at < Math.min(words.length, LONGEST_VERB + 1); at++) {
    const cells = leaders(
      find(situation, {
        words: words.slice(at).join(' '),
        suits: inRow,
        noun: 'row',
        unplaced: true,
      }),
    );
    const rows = new Set(
      cells.filter(({ named }) => named).map(({ control }) => scene.rowOf(control)),
    );
    const [row] = rows;
    if (row && rows.size === 1) {
      const suits = (control: Control): number =>
        scene.rowOf(control) === row && cells.every((cell) => cell.control !== control)
          ? query.suits(control)
          : 0;
      const matches = findByMeaning(situation, {
        ...query,
        words: words.slice(0, at).join(' '),
        suits,
      });
      return matches.map((match) => ({ ...match, guessed: true }));
    }
    // From an article or a name on, the words are the record's.
    const next = words[at] ?? '';
    if (/^\p{Lu}/u.test(next) || (DETERMINERS.has(next) && next !== 'a')) break;
  }
  return [];
}
