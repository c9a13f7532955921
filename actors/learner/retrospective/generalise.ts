import type { Lesson } from '#vocabulary';
import type { English } from '../english.ts';
import { keysOf, wholeWords } from '../matching/keys.ts';
import type { Episode } from './episode.ts';

/** Where the miss had the very value that the fix entered, the lesson is about any such value. */
export function generalise(
  phrase: string,
  command: string,
  { steps, moves }: Episode,
  { numberIn }: English,
): Pick<Lesson, 'phrase' | 'means'> {
  const intent = steps.length === 1 ? steps[0]!.readings[moves.at(-1)?.reading ?? 0] : undefined;
  const value =
    intent?.kind === 'set' ? intent.value : intent?.kind === 'search' ? intent.query : '';
  const whole = wholeWords(value);
  const isOnceIn = (text: string): boolean => text.match(whole)?.length === 1;
  if (
    !value ||
    !isOnceIn(phrase) ||
    !isOnceIn(command) ||
    keysOf(phrase.replace(whole, '')).length === 0
  ) {
    return { phrase, means: [command] };
  }
  const slot =
    numberIn(value.toLowerCase()) !== undefined
      ? '{number}'
      : /^\p{Lu}/u.test(value)
        ? '{name}'
        : '{value}';
  return { phrase: phrase.replace(whole, slot), means: [command.replace(whole, slot)] };
}
