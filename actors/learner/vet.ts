import type { Lesson } from '#vocabulary';
import { isReserved } from './matching/reserved.ts';
import { MOST_SLOTS, slotsIn, templateOf } from './matching/template.ts';

const LONGEST = { phrase: 200, means: 5000 };

/** A lesson that the user wrote, if it can work. Otherwise it throws the reason. */
export function vet(lesson: Lesson): Lesson {
  const fault = faultIn(lesson);
  if (fault) throw new Error(fault);
  return lesson;
}

/** Why a lesson cannot work. None that has a fault is kept, so all that is kept can be imported. */
export function faultIn(lesson: Omit<Lesson, 'id' | 'at'>): string | undefined {
  const { phrase, means } = lesson;
  if (!phrase.trim()) return 'A phrase cannot be empty.';
  if (phrase.length > LONGEST.phrase || means.join('').length > LONGEST.means)
    return `A phrase can have ${LONGEST.phrase} characters, and its commands ${LONGEST.means}.`;
  if (/\p{Cc}/u.test(phrase))
    return `The phrase ${JSON.stringify(phrase)} holds a control character, which cannot be said.`;
  if (isReserved(phrase) || !templateOf(phrase).some((part) => typeof part === 'string'))
    return `“${phrase}” cannot be given a meaning: Sayso needs those words for itself.`;
  if (!hasMeaning(lesson) || means.some((each) => !each.trim()))
    return `“${phrase}” needs a meaning.`;
  return slotsIn(phrase).length > MOST_SLOTS ? `A phrase can have ${MOST_SLOTS} slots.` : undefined;
}

export const hasMeaning = ({ kind, means, preferences }: Omit<Lesson, 'id' | 'at'>): boolean =>
  (kind === 'answer' ? preferences : means).length > 0;
