import type { Control } from '#vocabulary';
import { type List, listsIn } from './lists.ts';
import { clipped, type Sight } from './sight.ts';
import { termsOf, type Wish } from './wish.ts';

const AMOUNT = /^\D{0,4}?(-?\d[\d,]*(?:\.\d+)?)\D{0,12}$/;
const DATE = /\b\d{4}-\d\d-\d\d\b|\b(\d{1,2} \p{L}{3,9}|\p{L}{3,9} \d{1,2},) \d{4}\b/u;

interface Extreme {
  row: Control;
  column: string;
  end: string;
  isMoney: boolean;
  /** Every row was measured, and in one unit. */
  isExact: boolean;
}

/** Which end of a column some words plainly mean. */
const ENDS: [RegExp, string][] = [
  [/\b(cheapest|lowest|least|smallest|fewest|shortest|lightest)\b/i, 'lowest'],
  [/\b(oldest|earliest|soonest)\b/i, 'oldest'],
  [/\b(newest|latest|most recent)\b/i, 'newest'],
  [/\b(most|highest|biggest|largest|greatest|dearest|longest|heaviest)\b/i, 'highest'],
];
const MONEY = /\p{Sc}|\b(cheap\w*|expensive|dear\w*|price|cost|fee|amount|total)\b/iu;

/**
 * Models compare numbers badly, so for a goal that compares, that is done for them: of the rows
 * that fit the goal best, which have the lowest and the highest of each column.
 */
export function extremesIn(sight: Sight, wish: Wish): Map<Control, string> {
  const extremes = allIn(sight, wish);
  const noteOf = (all: Extreme[]): string =>
    all.map(({ end, column }) => `${end} ${column}`).join(', ');
  return new Map(
    [...Map.groupBy(extremes, ({ row }) => row)].map(([row, all]) => [row, noteOf(all)]),
  );
}

/** The goal's words of comparison, for each row of which they are certainly true. */
export function wordsForExtreme(sight: Sight, wish: Wish): Map<Control, string> {
  const superlative = ENDS.map(([words]) => words.exec(wish.text)?.[0]).find(Boolean);
  const isMeant = ({ column, end, isMoney }: Extreme): boolean =>
    /oldest|newest/.test(end) ||
    (isMoney && MONEY.test(wish.text)) ||
    termsOf(column).some((term) => wish.terms.has(term));
  return new Map(
    allIn(sight, wish)
      .filter((each) => each.isExact && each.end === endIn(wish) && isMeant(each))
      .map(({ row, isMoney }) => [row, `${superlative} ${isMoney ? 'expensive' : ''}`]),
  );
}

function allIn(sight: Sight, wish: Wish): Extreme[] {
  const headers = sight.controls.filter(({ role }) => role === 'columnheader');
  return (wish.compares ? listsIn(sight, wish) : []).flatMap((list) =>
    list.incomplete
      ? bySorting(list, headers, wish)
      : meant(byMeasuring(list, headers, sight), wish),
  );
}

const endIn = ({ text }: Wish): string | undefined => ENDS.find(([words]) => words.test(text))?.[1];

/** Narrows by each thing that the goal makes plain. What is left is for the model to judge. */
function meant(all: Extreme[], wish: Wish): Extreme[] {
  const tests: ((extreme: Extreme) => boolean)[] = [
    ({ end }) => end === endIn(wish),
    ({ isMoney }) => isMoney && MONEY.test(wish.text),
    ({ column }) => termsOf(column).some((term) => wish.terms.has(term)),
  ];
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), all);
}

/** The lowest of some rows need not be the lowest of all, unless they are sorted. */
function bySorting(
  { fitting: [row], isMentioned, pane }: List,
  headers: Control[],
  wish: Wish,
): Extreme[] {
  const sorted = headers.find(({ sort }) => sort && sort !== 'none');
  if (!sorted || !row || (!isMentioned && pane?.scroll?.y)) return [];
  const column = clipped(sorted.name);
  const ends = sorted.sort === 'ascending' ? ['lowest', 'oldest'] : ['highest', 'newest'];
  const end = endIn(wish) ?? ends[0]!;
  const isMoney = MONEY.test(column);
  return ends.includes(end) && (isMoney || !MONEY.test(wish.text))
    ? [{ row, column, end, isMoney, isExact: true }]
    : [];
}

function byMeasuring({ fitting }: List, headers: Control[], sight: Sight): Extreme[] {
  const measures = fitting
    .flatMap((row) =>
      sight.cellsOf(row).map((cell) => ({
        row,
        column: columnOf(cell, headers),
        isMoney: MONEY.test(cell.name),
        ...measureOf(cell.name),
      })),
    )
    .filter(({ amount }) => Number.isFinite(amount));
  return [...Map.groupBy(measures, ({ column }) => column)].flatMap(([column, all]) => {
    const amounts = all.map(({ amount }) => amount);
    const ends = [Math.min(...amounts), Math.max(...amounts)];
    const isExact = all.length === fitting.length && all.every(({ unit }) => unit === all[0]!.unit);
    return all
      .filter(({ amount }) => ends[0] !== ends[1] && ends.includes(amount))
      .map(({ row, amount, words, isMoney }) => ({
        row,
        column,
        end: words[ends.indexOf(amount)]!,
        isMoney: isMoney || MONEY.test(column),
        isExact,
      }));
  });
}

function columnOf({ name, box: [left, top, width] }: Control, headers: Control[]): string {
  const middle = left + width / 2;
  const header = headers.findLast(
    ({ box }) => box[1] < top && box[0] <= middle && middle <= box[0] + box[2],
  );
  if (header) return clipped(header.name);
  if (/\p{Sc}/u.test(name)) return 'price';
  return DATE.test(name) ? 'date' : name.replace(/[^\p{L} ]/gu, '').trim() || 'number';
}

function measureOf(text: string): { amount: number; unit?: string; words: string[] } {
  const date = DATE.exec(text)?.[0];
  if (date) return { amount: Date.parse(date), words: ['oldest', 'newest'] };
  const digits = AMOUNT.exec(text)?.[1] ?? '';
  // A comma before the last two digits is a decimal one.
  const amount = parseFloat(digits.replace(/,(?=\d\d?$)/, '.').replaceAll(',', ''));
  return { amount, unit: text.replace(/[-\d.,\s]/g, ''), words: ['lowest', 'highest'] };
}
