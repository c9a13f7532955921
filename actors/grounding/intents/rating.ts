import type { Control } from '#vocabulary';
import { find } from '../finding/find.ts';
import { settle } from '../finding/locate.ts';
import { amountIn } from '../language/numbers.ts';
import { clickOn } from '../moves.ts';
import { make, type Outcome, satisfied } from '../outcome.ts';
import { isChoice, isPressable } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';

/** "Four stars" is the fourth of a line of stars that all have the same name. */
export function setRating(
  value: string,
  target: string,
  situation: Situation,
): Outcome | undefined {
  const { scene } = situation;
  const isStar = (control: Control): boolean =>
    (isChoice(control) || isPressable(control)) && /^\D*\bstar\b\D*$/.test(scene.wordsOn(control));
  const count =
    /\bstars?\b/i.test(value) || /\brating\b/i.test(target) ? amountIn(value) : undefined;
  if (!count) return undefined;

  const lines = [...Map.groupBy(scene.controls.filter(isStar), ({ parent }) => parent).values()];
  const stars = lines.filter(({ length }) => length >= 3).flatMap((line) => line[count - 1] ?? []);
  const words = `star ${target.replace(/\b(it|this|that|rating)\b/gi, '')}`;
  const query = {
    words,
    noun: 'rating',
    suits: (control: Control) => Number(stars.includes(control)),
  };
  const matches = find(situation, query);
  if (matches.length === 0) return undefined;
  const found = settle(situation, query, matches, (star) => {
    // A second click on the same star clears many ratings.
    const isSet = lines.some((line) => line.findLast(({ checked }) => checked) === star);
    if (isSet) return satisfied(`It already has ${count} stars.`, star);
    const expect = { kind: 'reaction', id: star.id } as const;
    return make({
      purpose: 'finish',
      action: clickOn(star, scene),
      expect,
      summary: `give ${count} stars`,
    });
  });
  return { ...found, fit: Math.max(found.fit, 0.8) };
}
