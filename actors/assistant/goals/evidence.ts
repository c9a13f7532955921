import type { Goal } from '#vocabulary';
import { extremesIn } from './extremes.ts';
import type { Fact, Sight } from './sight.ts';
import { termsOf, type Wish } from './wish.ts';

export const SUCCESS =
  /\b(saved|sent|added|created|updated|removed|deleted|booked|placed|submitted|applied|thanks?|success\w*|done|complete[d]?|confirmed)\b/i;
export const TROUBLE =
  /\b(error|invalid|required|failed|could(n['’]t| not)|cannot|unable|unsaved|not saved)\b/i;

/** What has appeared since the goal began, and bears on it. The most telling comes first. */
export function newsIn(sight: Sight, wish: Wish, { taken, known }: Goal) {
  const old = new Set(known);
  const subjects = new Set(taken.flatMap(({ subject, changes }) => (changes ? subject : [])));
  const spoken = wish.terms.union(
    new Set(wish.isLookUp ? [] : taken.flatMap(({ label }) => termsOf(label))),
  );
  const extremes = extremesIn(sight, wish);
  const worth = ({ text, control }: Fact): number =>
    new Set(termsOf(text)).intersection(spoken).size +
    (SUCCESS.test(text) && !wish.isLookUp ? 3 : 0) +
    (subjects.has(control.id) ? 1 : 0) +
    (wish.isLookUp && extremes.has(control) ? 1 : 0);

  const fresh = sight.facts.filter(
    ({ checksum, control }) =>
      wish.isLookUp || (taken.length > 0 && (!old.has(checksum) || subjects.has(control.id))),
  );
  return {
    evidence: fresh
      .filter(
        (fact) => worth(fact) > 0 && !(wish.isLookUp && /page|heading/.test(fact.control.role)),
      )
      .sort((a, b) => worth(b) - worth(a))
      .map((fact) => {
        const notes = wish.isLookUp ? extremes.get(fact.control) : undefined;
        return { ...fact, worth: worth(fact), text: notes ? `${fact.text} (${notes})` : fact.text };
      }),
    // On a page that has just opened, "required" is only a part of its form.
    trouble: taken.at(-1)?.changes
      ? fresh.find(({ text, control }) => control.role === 'text' && TROUBLE.test(text))
      : undefined,
  };
}
