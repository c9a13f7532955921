import { Vocabulary } from '#contract';
import type { Context } from '../context.ts';
import { readChecked } from '../settings.ts';

/** Reads the file afresh each time. A mistake in it is reported, but must not silence "stop". */
export function vocabularyReader(
  { home, health }: Pick<Context, 'home' | 'health'>,
  learned: () => string[] = () => [],
): () => Vocabulary {
  let lastGood = Vocabulary.parse({});
  return () => {
    try {
      lastGood = readChecked(home.vocabulary, Vocabulary);
      health.withdraw('vocabulary');
    } catch (error) {
      health.report('vocabulary', {
        state: 'needs_attention',
        problem: (error as Error).message,
        unquoted: `${home.vocabulary} has a mistake.`,
        remedy: 'Until it is mended, the last words that could be read are used.',
      });
    }
    return { ...lastGood, words: [...lastGood.words, ...learned()] };
  };
}
