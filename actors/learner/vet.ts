import type { Lesson } from '#vocabulary';
import { isReserved } from './matching/reserved.ts';
import { slotsIn, templateOf } from './matching/template.ts';

const LONGEST = { phrase: 200, means: 5000 };
const MOST_SLOTS = 4;

/** A lesson that the user wrote, if it can work. Otherwise it throws the reason. */
export function vet(lesson: Lesson): Lesson {
  const { kind, phrase, means, preferences } = lesson;
  if (!phrase.trim()) throw new Error('A phrase cannot be empty.');
  if (phrase.length > LONGEST.phrase || means.join('').length > LONGEST.means) {
    throw new Error(
      `A phrase can have ${LONGEST.phrase} characters, and its commands ${LONGEST.means}.`,
    );
  }
  if (/\p{Cc}/u.test(phrase))
    throw new Error(
      `The phrase ${JSON.stringify(phrase)} holds a control character, which cannot be said.`,
    );
  if (isReserved(phrase) || !templateOf(phrase).some((part) => typeof part === 'string')) {
    throw new Error(`“${phrase}” cannot be given a meaning: Sayso needs those words for itself.`);
  }
  if (
    (kind === 'answer' ? preferences : means).length === 0 ||
    means.some((each) => !each.trim())
  ) {
    throw new Error(`“${phrase}” needs a meaning.`);
  }
  if (slotsIn(phrase).length > MOST_SLOTS)
    throw new Error(`A phrase can have ${MOST_SLOTS} slots.`);
  return lesson;
}
