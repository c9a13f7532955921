import type { Control, Observation } from '#vocabulary';
import { inSameColumn, centreOf, leastBy } from './geometry.ts';

/** An observation, with its controls' relations at hand. */
export interface Tree {
  controls: Control[];
  focused?: Control;
  byId(id: string | undefined): Control | undefined;
  /** Nearest first. */
  ancestors(control: Control): Control[];
  /** In reading order. */
  descendants(control: Control): Control[];
  /** All that have its parent, itself among them. */
  siblings(control: Control): Control[];
  rowOf(control: Control): Control | undefined;
  /** The headers of the table that holds the control, and the one that it stands under. */
  headersOver(control: Control): Control[];
  columnOf(control: Control): Control | undefined;
}

export function remember<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

export function treeOf({ controls }: Pick<Observation, 'controls'>): Tree {
  const ids = new Map(controls.map((control) => [control.id, control]));
  const children = Map.groupBy(controls, ({ parent }) => parent);
  const byId = (id: string | undefined): Control | undefined =>
    id === undefined ? undefined : ids.get(id);

  const ancestors = remember((control: Control): Control[] => {
    const parent = byId(control.parent);
    return parent ? [parent, ...ancestors(parent)] : [];
  });
  const descendants = remember((control: Control): Control[] =>
    (children.get(control.id) ?? []).flatMap((child) => [child, ...descendants(child)]),
  );
  const headersOf = remember((table: Control | undefined): Control[] => {
    const own = table ? descendants(table).filter(({ role }) => role === 'columnheader') : [];
    if (!table || own.length > 0) return own;
    // Headers that stay in place are often a table of their own, just above.
    const above = controls
      .slice(0, controls.indexOf(table))
      .findLast(({ role }) => role === 'table');
    const isOurs =
      above &&
      !ancestors(table).includes(above) &&
      !descendants(above).some(({ role }) => role === 'cell');
    return isOurs ? headersOf(above) : [];
  });
  const headersOver = (control: Control): Control[] =>
    headersOf(ancestors(control).find(({ role }) => role === 'table'));

  return {
    controls,
    focused: controls.findLast(({ focused }) => focused),
    byId,
    ancestors,
    descendants,
    siblings: ({ parent }) => children.get(parent) ?? [],
    rowOf: (control) => [control, ...ancestors(control)].find(({ role }) => role === 'row'),
    headersOver,
    columnOf: (control) =>
      leastBy(
        headersOver(control).filter(({ box, name }) => name && inSameColumn(box, control.box)),
        ({ box }) => Math.abs(centreOf(box)[0] - centreOf(control.box)[0]),
      ),
  };
}
