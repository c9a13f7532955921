import { wordsOf } from '#contract';
import type { IntentOf, Step } from '#vocabulary';
import { spokenNumberIn } from '../parsing/numbers.ts';

const ACTS: [RegExp, IntentOf<'point'>['act']][] = [
  [/^(left )?(click|tap|press)$/, 'single'],
  [/^double (click|tap)$/, 'double'],
  [/^right click$/, 'right'],
  [/^(drag|grab|mark)$/, 'grab'],
  [/^(drop|release)$/, 'drop'],
  [/^(go )?(back|undo)$/, 'back'],
];
const PADDING = /^(and|then|please|number|cell|on|at|from|here|there|it|that|this)$/;

/** Reads "five three", "click" or "drop seven". Nothing if the words are not for the grid. */
export function pointed(said: string): Step | undefined {
  const words = wordsOf(said.replace(/\d/g, ' $& ')).filter((word) => !PADDING.test(word));
  const cells = words.flatMap((word) => spokenNumberIn(word) ?? []);
  const verb = words.filter((word) => spokenNumberIn(word) === undefined).join(' ');
  const act = ACTS.find(([pattern]) => pattern.test(verb))?.[1];
  if (!act && (verb !== '' || cells.length === 0)) return undefined;
  return { said, readings: [{ kind: 'point', cells, act }] };
}
