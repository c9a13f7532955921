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
  if (isNumber(query, situation)) return [];
  const words = query.words.replace(LOOKS, '');
  const byName =
    words === query.words ? [] : find(situation, { ...query, words }).filter(({ named }) => named);
  if (byName.length > 0) return byName;
  for (const way of [findByRecord, findByRecordAndVerb, findByMeaning]) {
    const found = way(situation, query);
    if (found.length > 0) return found;
  }
  return [];
}
