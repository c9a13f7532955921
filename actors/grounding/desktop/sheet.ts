import type { Match, Query } from '../finding/query.ts';
import { inDigits } from '../language/numbers.ts';
import type { Situation } from '../situation.ts';

const ADDRESS = /^(?:the )?(?:cell )?([a-z]{1,2})[ -]?(\d+)$/i;

/** In a spreadsheet, "B2" is that cell or none: never a neighbour. Nothing if it is no address. */
export function byAddress({ scene }: Situation, { words, suits }: Query): Match[] | undefined {
  const cells = scene.controls.filter(({ role, editable }) => role === 'cell' && editable);
  const [, column, row] = (cells.length > 0 && ADDRESS.exec(inDigits(words))) || [];
  if (!column) return undefined;
  return cells
    .filter((cell) => cell.name === `${column.toUpperCase()}${row}` && suits(cell) > 0)
    .map((control) => ({ control, score: 1, why: 'its address', named: true }));
}
