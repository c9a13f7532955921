import { NOWHERE } from '../../surface/boxes.ts';
import type { Widget } from '../../surface/widget.ts';
import { keyOf, type Ref, refOf } from './bus.ts';
import { type Kind, roleOf, statesOf } from './constants.ts';
import { stateOf } from './facts.ts';
import { readName } from './naming.ts';
import type { Reader } from './node.ts';
import { readKind } from './peek.ts';

/** A thorough look reads a closed menu again once it is this old. */
const FRESH_MS = 5000;
const MOST_ITEMS = 300;
const DEEPEST = 5;

/**
 * The items of a menu that is not open. An office suite has a thousand, so they are remembered,
 * and only those that were named are read again. None is acted on before it is shown and reread.
 */
export async function readClosedMenu(reader: Reader, menu: Ref, key: string): Promise<Widget> {
  const { memory, scope } = reader;
  const known = memory.menus.get(keyOf(menu));
  if (known && !(scope.thorough && performance.now() - known.readAt > FRESH_MS)) {
    return closedMenu(key, '', await refresh(reader, known.items));
  }
  const items = await readItems(reader, menu, DEEPEST);
  memory.menus.set(keyOf(menu), { items, readAt: performance.now() });
  return closedMenu(key, '', items);
}

const closedMenu = (key: string, name: string, children: Widget[]): Widget => ({
  key,
  role: 'menu',
  name,
  box: NOWHERE,
  closed: true,
  children,
  can: {},
});

/** In GTK an item with a submenu is itself the menu. Sayso tells the two apart. */
export const submenuKey = (key: string): string => `${key}#menu`;

async function readItems(reader: Reader, menu: Ref, depth: number): Promise<Widget[]> {
  const refs = (await reader.bus.call<Ref[]>(menu, 'Accessible.GetChildren')) ?? [];
  const items = refs.slice(0, MOST_ITEMS).map((ref) => readItem(reader, ref, depth));
  return (await Promise.all(items)).flat();
}

async function readItem(reader: Reader, ref: Ref, depth: number): Promise<Widget[]> {
  const kind = await readKind(reader, ref);
  if (!kind || depth === 0) return [];
  if (kind === 'popupMenu') return readItems(reader, ref, depth - 1);
  if (kind !== 'menu' && roleOf(kind) !== 'menuitem') return [];
  const nests = kind === 'menu' || reader.toolkit === 'qt';
  const [own, inner] = await Promise.all([
    readOwn(reader, ref, kind),
    nests ? readItems(reader, ref, depth - 1) : [],
  ]);
  const key = keyOf(ref);
  const children = inner.length > 0 ? [closedMenu(submenuKey(key), own.name, inner)] : [];
  return own.name ? [{ ...closedMenu(key, '', children), role: 'menuitem', ...own }] : [];
}

/** Not whether it is enabled: many apps decide that only as the menu opens. */
async function readOwn(reader: Reader, ref: Ref, kind: Kind) {
  const toggles = kind === 'checkMenuItem' || kind === 'radioMenuItem' || reader.toolkit === 'qt';
  const [name, states = []] = await Promise.all([
    readName(reader, ref, kind),
    toggles ? reader.bus.call<number[]>(ref, 'Accessible.GetState') : undefined,
  ]);
  const { checked } = stateOf(reader, { key: keyOf(ref), kind, is: statesOf(states) });
  return checked === undefined ? { name } : { name, checked };
}

async function refresh(reader: Reader, items: Widget[]): Promise<Widget[]> {
  const { scope, memory } = reader;
  const fresh = items.map(async (item) => {
    const children = item.children.length > 0 ? await refresh(reader, item.children) : [];
    const named = item.role === 'menuitem' && (scope.wanted(item.name) || scope.keep.has(item.key));
    if (!named) return { ...item, children };
    const { checked: _stale, ...rest } = item;
    const kind = memory.kinds.get(item.key) ?? 'menuItem';
    return { ...rest, children, ...(await readOwn(reader, refOf(item.key), kind)) };
  });
  return (await Promise.all(fresh)).filter(({ name }) => name);
}
