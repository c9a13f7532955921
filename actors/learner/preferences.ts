import type { RecallRequest } from '#contract';
import type { EventOf, Lesson, Preference } from '#vocabulary';
import { isSamePhrase } from './matching/keys.ts';
import { placeOf } from './matching/place.ts';

const isSameQuestion = (a: Omit<Preference, 'chosen'>, b: Preference): boolean =>
  isSamePhrase(a.said, b.said) &&
  a.offered.toSorted().join('\n') === b.offered.toSorted().join('\n');

/** The user's settled answer to this very question: in this place, or within this routine. */
export function recallChoice(
  lessons: readonly Lesson[],
  { said, offers = [], via, screen }: RecallRequest,
): EventOf<'choice.recalled'> | undefined {
  const question = { said, offered: offers.map(({ label }) => label) };
  const applies = ({ id, kind, trust, place }: Lesson): boolean =>
    kind === 'answer'
      ? trust === 'sure' && place === (screen && placeOf(screen))
      : id === via?.name;

  for (const { id, preferences } of lessons.filter(applies)) {
    const chosen = preferences.find((each) => isSameQuestion(question, each))?.chosen;
    const [offer, twin] = offers.filter(({ label }) => label === chosen);
    if (offer && !twin) {
      return {
        type: 'choice.recalled',
        key: offer.key,
        via: { source: 'learned', name: id, match: 'exact' },
      };
    }
  }
  return undefined;
}
