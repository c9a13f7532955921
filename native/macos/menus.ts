import { LRUCache } from 'lru-cache';
import { NOWHERE } from '../surface/boxes.ts';
import { cleanName } from '../surface/names.ts';
import type { Scope, Widget } from '../surface/widget.ts';
import type { Element, Facts } from './element.ts';

const FRESH_MS = 5000;
const MOST_ITEMS = 100;
const DEEPEST = 4;

export interface Menus {
  /** A menu that is not open. Its items are slow to read and seldom change, so they are kept. */
  closed(menu: Element, scope: Scope): Widget;
  /** An item says that it can be ticked only while it is. */
  tickOf(item: Element, facts: Facts): Pick<Widget, 'checked'>;
}

export function createMenus(): Menus {
  const known = new LRUCache<string, { items: Item[]; readAt: number }>({ max: 500 });
  const ticked = new LRUCache<string, true>({ max: 1000 });

  function tickOf({ key }: Element, { MenuItemMarkChar }: Facts): Pick<Widget, 'checked'> {
    if (MenuItemMarkChar) ticked.set(key, true);
    return ticked.has(key) ? { checked: Boolean(MenuItemMarkChar) } : {};
  }

  function itemsOf(menu: Element, depth: number): Item[] {
    const elements = depth > 0 ? (menu.read('Children').Children ?? []) : [];
    return elements.slice(0, MOST_ITEMS).map((element) => {
      const facts = element.read('Title', 'MenuItemMarkChar', 'Children');
      const [submenu] = facts.Children ?? [];
      return { element, facts, submenu, items: submenu ? itemsOf(submenu, depth - 1) : [] };
    });
  }

  function menuOf({ key }: Element, items: Item[], scope: Scope): Widget {
    const children = items.flatMap((item): Widget[] => {
      const { element, submenu } = item;
      // "Show Sidebar" may have become "Hide Sidebar".
      if (scope.keep.has(element.key) || scope.wanted(item.facts.Title ?? '')) {
        item.facts = element.read('Title', 'MenuItemMarkChar');
      }
      const name = cleanName(item.facts.Title ?? '');
      const inner = submenu ? [menuOf(submenu, item.items, scope)] : [];
      const own = { ...shut(element.key, inner), ...tickOf(element, item.facts) };
      // A separator is an item with no title.
      return name ? [{ ...own, role: 'menuitem', name }] : [];
    });
    return shut(key, children);
  }

  return {
    tickOf,
    closed(menu, scope) {
      let { items, readAt = 0 } = known.get(menu.key) ?? {};
      if (!items || (scope.thorough && performance.now() - readAt > FRESH_MS)) {
        [items, readAt] = [itemsOf(menu, DEEPEST), performance.now()];
        known.set(menu.key, { items, readAt });
      }
      return menuOf(menu, items, scope);
    },
  };
}

interface Item {
  element: Element;
  facts: Facts;
  submenu?: Element;
  items: Item[];
}

const shut = (key: string, children: Widget[]): Widget => ({
  key,
  role: 'menu',
  name: '',
  box: NOWHERE,
  closed: true,
  children,
  can: {},
});
