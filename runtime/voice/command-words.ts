import { wordsOf } from '#contract';
import { SYNONYMS } from '../../actors/grounding/index.ts';
import { KEY_WORDS, TOPICS } from '../../actors/planner/index.ts';

/** Every word that Sayso knows by heart: the grammar's, the keys' and the synonyms of labels. */
export function commandWords(): string[] {
  const patterns = TOPICS.flatMap(({ lists = {}, rules }) => [
    ...Object.values(lists),
    ...rules.flatMap(({ says }) => says),
  ]);
  const withoutSlots = patterns.join(' ').replace(/[{<]\w+[>}]/g, ' ');
  return [...new Set([withoutSlots, ...KEY_WORDS, ...SYNONYMS.flat()].flatMap(wordsOf))];
}
