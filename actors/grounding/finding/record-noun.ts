import { FIT } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { find, leaders } from './find.ts';
import type { Match, Query } from './query.ts';

/** Where the grammar of a phrase shows that a word only says what sort of thing a row is. */
const SORT_OF_THING = [
  /(?<=\b(on|for|of|to) the \S+( \S+)?) (field|box|block|widget|element|section)$/,
  /(?<=['’]s) \p{Ll}+/u,
  /(?<=\b(the|that)) \p{Ll}+(?= (for|by|from|with|about|called|named|titled|that|where|of|on|to) )/u,
  /(?<=\b(first|second|third|fourth|fifth|sixth|last|top|bottom)) \p{Ll}+$/u,
  /(?<= )\p{Ll}+(?= (number )?#?\d)/u,
];

/** "Return Owen's book", where the rows name Owen, and nothing says that they are books. */
export function findByRecord(situation: Situation, query: Query): Match[] {
  if (query.say === 'all') return [];
  for (const noun of SORT_OF_THING.filter((each) => each.test(query.words))) {
    const words = query.words.replace(noun, ' item ');
    const matches = find(situation, { ...query, words }).filter(({ control }) =>
      situation.scene.rowOf(control),
    );
    if (matches.length === 0) continue;
    return leaders(matches).map((match) => ({ ...match, score: FIT.fallback, named: false }));
  }
  return [];
}
