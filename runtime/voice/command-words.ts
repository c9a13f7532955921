import { wordsOf } from '#contract';
import { TOPICS } from '../../actors/planner/index.ts';

/** Every word of the grammar's patterns and lists, but not the names of their slots. */
export function commandWords(): string[] {
  const patterns = TOPICS.flatMap(({ lists = {}, rules }) => [
    ...Object.values(lists),
    ...rules.flatMap(({ says }) => says),
  ]);
  return [...new Set(wordsOf(patterns.join(' ').replace(/[{<]\w+[>}]/g, ' ')))];
}
