import { union } from '../../geometry.ts';
import { partsOfRow } from '../dom/row-parts.ts';
import { flatten, type Sight } from './sight.ts';

/** Makes each row of a virtual grid or list whole, and puts the rows in the order that is seen. */
export function joinRows(root: Sight): void {
  const sights = flatten(root);
  const placed = sights.filter(
    ({ node, control }) =>
      control.role === 'row' && getComputedStyle(node as Element).position === 'absolute',
  );
  if (placed.length < 2) return;

  const byNode = new Map(placed.map((sight) => [sight.node, sight]));
  const joined = new Set<Sight>();
  for (const row of placed) {
    // The part with the most cells is the one in the pane that scrolls.
    const parts = partsOfRow(row.node as Element).flatMap((part) => byNode.get(part) ?? []);
    if (parts.some((part) => joined.has(part)) || parts.length < 2) continue;
    const main = parts.reduce((a, b) => (b.children.length >= a.children.length ? b : a));
    main.children = parts.flatMap(({ children }) => children);
    main.control.box = parts.map(({ control }) => control.box).reduce(union);
    for (const part of parts) if (part !== main) joined.add(part);
  }
  for (const sight of sights) {
    sight.children = sight.children.filter((child) => !joined.has(child));
    const rows = sight.children.filter(({ node }) => byNode.has(node));
    const seen = rows.toSorted((a, b) => a.control.box[1] - b.control.box[1]);
    sight.children = sight.children.map((child) =>
      byNode.has(child.node) ? seen.shift()! : child,
    );
  }
}
