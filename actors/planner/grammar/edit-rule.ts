import type { Operation } from '#vocabulary';
import { isTextual, passageOf, structureIn } from './passage.ts';
import type { Rule, Said } from './rule.ts';

interface Edit extends Pick<Rule, 'does' | 'says' | 'examples'> {
  operation(said: Said, quoted: boolean): Operation | undefined;
  /** Whether the verb is used of nothing but text. */
  textual?: boolean | ((said: Said) => boolean);
  /** The words that point at the text, where they are not the `target`. */
  words?(said: Said): string | undefined;
  /** The words name a part of the text or a whole field, and are never looked for in it. */
  place?: boolean;
}

/**
 * A rule that works on the text that its `target` points at, within its `other`. It is vague,
 * since its verbs take any words: only the text on screen shows that they are a command.
 */
export const edit = ({ operation, textual = false, words, place, ...rule }: Edit): Rule => ({
  ...rule,
  vague: true,
  intent(said, quoted) {
    const pointer = words ? words(said) : said.target;
    const wanted = operation(said, quoted);
    if (pointer === undefined || !wanted) return undefined;
    return {
      kind: 'edit',
      operation: wanted,
      passage:
        place && !structureIn(pointer)
          ? passageOf('everything', pointer)
          : passageOf(pointer, said.other),
      textual: (typeof textual === 'boolean' ? textual : textual(said)) || isTextual(pointer),
    };
  },
});
