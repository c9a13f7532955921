import type { Box } from '#vocabulary';
import { around, isEmpty, NOWHERE } from '../../surface/boxes.ts';
import { descend, type Scope, type Widget } from '../../surface/widget.ts';
import { isNull, type Ref } from './bus.ts';
import type { Node, Reader } from './node.ts';

/** How much is read, starting from those in view. */
const MOST = { quick: { cells: 240, rows: 60 }, thorough: { cells: 640, rows: 320 } };
const MOST_COLUMNS = 12;

const ROW_GAP = 2;
/** A table with more columns than this is a spreadsheet. */
const WIDEST_LIST = 255;

interface Line {
  index: number;
  row: Widget;
}

type ReadCell = (ref: Ref) => Promise<Widget | undefined>;

/**
 * A table's headers and rows. Its cells are made on demand, and a sheet has billions, so they are
 * asked for by position and never listed.
 */
export async function readTable(reader: Reader, table: Node, readCell: ReadCell) {
  const { bus, scope } = reader;
  const [rows = 0, columns = 0] = await Promise.all([
    bus.get<number>(table.ref, 'Table.NRows'),
    bus.get<number>(table.ref, 'Table.NColumns'),
  ]);
  if (rows < 0 || columns <= 0) return { children: [], cut: false };
  const width = Math.min(columns, MOST_COLUMNS);
  // A sheet's cells are asked for by address, so a longer look at one would add nothing.
  const most = MOST[scope.thorough && columns <= WIDEST_LIST ? 'thorough' : 'quick'];
  const height = Math.min(rows, most.rows, Math.floor(most.cells / width));
  const keptRows = [...scope.keep].flatMap((key) =>
    key.startsWith(`${table.key}#`) ? [Number.parseInt(key.slice(table.key.length + 1))] : [],
  );
  const cut = height < rows || width < columns;
  const [top = 0, left = 0] = cut || scope.only ? await firstInView(reader, table) : [];
  const span = (first: number, count: number, all: number): number[] =>
    Array.from({ length: count }, (_, index) => Math.min(first, all - count) + index);
  const addressed = columns > WIDEST_LIST ? addressesIn(scope, table.key) : [];
  const across = [
    ...new Set([...span(left, width, columns), ...addressed.map(({ column }) => column)]),
  ].sort((a, b) => a - b);

  async function readLine(method: string, signature: string, ...before: number[]) {
    const cells = across.map(async (column) => {
      const ref = await bus.call<Ref>(table.ref, method, signature, ...before, column);
      return isNull(ref) ? undefined : readCell(ref);
    });
    return (await Promise.all(cells)).filter((cell) => cell !== undefined);
  }

  async function readRow(index: number): Promise<Line[]> {
    const children = await readLine('Table.GetAccessibleAt', 'ii', index);
    const [first] = children;
    if (!first) return [];
    // A sheet makes its cells anew at any time. There, a place is an identity.
    const sheet = first.role === 'cell' && first.editable;
    if (sheet) for (const cell of children) cell.key = `${table.key}#${index}#${cell.name}`;
    const box = around(children.map((cell) => cell.box));
    const row: Widget = { key: `${first.key}#row`, role: 'row', name: '', box, children, can: {} };
    if (sheet) Object.assign(row, { key: `${table.key}#${index}#row`, name: `Row ${index + 1}` });
    row.selected = children.some((cell) => cell.selected);
    return [{ index, row }];
  }

  // One row in view is always read: the others are placed by it.
  const indexes = new Set([
    ...span(top, scope.only ? Math.min(rows, 1) : height, rows),
    ...keptRows,
    ...addressed.map(({ row }) => row),
  ]);
  const [headers, read] = await Promise.all([
    readLine('Table.GetColumnHeader', 'i'),
    Promise.all([...indexes].filter((index) => index < rows).map(readRow)),
  ]);
  const lines = read.flat().sort((a, b) => a.index - b.index);
  placeUnseen(lines, table.box ?? NOWHERE);
  // A row is known by its record. The slot around it says where to look for that next time.
  const slots = lines.map(({ index, row }): Widget => ({
    key: `${table.key}#${index}`,
    name: '',
    box: row.box,
    children: [row],
    can: {},
  }));
  return { children: [...headers.filter(({ box }) => !isEmpty(box)), ...slots], cut };
}

/** The cells of a sheet that were said or are kept, wherever they are: "B 200". */
function addressesIn({ words, keep }: Scope, table: string): { row: number; column: number }[] {
  const kept = [...keep]
    .filter((key) => key.startsWith(`${table}#`))
    .map((key) => key.split('#')[2]);
  const all = [...words, ...kept].join(' ').toLowerCase();
  return Array.from(all.matchAll(/\b([a-z]{1,2}) ?([1-9]\d{0,6})\b/g), ([, letters = '', row]) => ({
    row: Number(row) - 1,
    column:
      Array.from(letters).reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0) -
      1,
  }));
}

/** The row and column of the first cell in view. Headers may take up the table's top. */
async function firstInView({ bus, space }: Reader, { ref, box, drift }: Node): Promise<number[]> {
  const [x = 0, y = 0] = box ?? [];
  for (const below of [4, 20, 36, 52]) {
    const point = [x + 8 - drift[0], y + below - drift[1]].map((at) =>
      Math.round(at / space.scale),
    );
    const cell = await bus.call<Ref>(
      ref,
      'Component.GetAccessibleAtPoint',
      'iiu',
      ...point,
      space.type,
    );
    const index = isNull(cell) ? -1 : await bus.call<number>(cell, 'Accessible.GetIndexInParent');
    const [row = -1, column = -1] = await Promise.all(
      ['Row', 'Column'].map((of) =>
        bus.call<number>(ref, `Table.Get${of}AtIndex`, 'i', index ?? -1),
      ),
    );
    if (row >= 0 && column >= 0) return [row, column];
  }
  return [];
}

/** GTK gives no place for rows out of view. They are put where like rows would be. */
function placeUnseen(lines: Line[], table: Box): void {
  const seen = lines.find(({ row }) => !isEmpty(row.box));
  const [x, y, width, height] = seen?.row.box ?? NOWHERE;
  for (const { index, row } of lines) {
    if (!seen || !isEmpty(row.box)) continue;
    const top = y + (index - seen.index) * (height + ROW_GAP);
    const outside =
      index < seen.index ? Math.min(top, table[1] - height) : Math.max(top, table[1] + table[3]);
    for (const widget of descend(row)) widget.box = [x, outside, width, height];
  }
}
