import { drawsOnlySome } from '#contract';
import type { Control } from '#vocabulary';
import type { Sight } from './sight.ts';
import { termsOf, type Wish } from './wish.ts';

/** Rows that belong together. */
export interface List {
  /** Those that share most with the goal, in order. */
  fitting: Control[];
  rows: Control[];
  /** Some row that is drawn shares a word with the goal. */
  isMentioned: boolean;
  /** What scrolls, if it draws its rows only as they come into view. */
  pane?: Control;
  /** It may have rows that were not observed. */
  incomplete: boolean;
}

const PAGER = /^(next( page)?|previous( page)?|(load|show) more)$/i;

export function listsIn(sight: Sight, wish: Wish): List[] {
  const all = sight.controls.filter((each) => sight.isRecord(each) && each.obstacle !== 'closed');
  const isPaged = sight.controls.some(({ name, disabled }) => PAGER.test(name) && !disabled);
  const fitOf = (row: Control): number =>
    new Set(termsOf(sight.recordOf(row))).intersection(wish.terms).size;

  return [...Map.groupBy(all, ({ parent }) => parent).values()].map((rows) => {
    const best = Math.max(...rows.map(fitOf));
    const scroller = sight
      .around(rows[0]!)
      .find(({ scroll, role }) => scroll?.maxY && role !== 'page');
    const pane = scroller && drawsOnlySome(scroller, rows) ? scroller : undefined;
    return {
      rows,
      fitting: rows.filter((row) => fitOf(row) === best),
      isMentioned: best > 0,
      pane,
      incomplete: pane !== undefined || isPaged || sight.observation.partial === true,
    };
  });
}
