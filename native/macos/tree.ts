import type { Element } from '@crowecawcaw/xa11y';
import type { LRUCache } from 'lru-cache';
import { around, isEmpty, NOWHERE, overlap } from '../surface/boxes.ts';
import { descend, type Reading, type Scope, type Widget } from '../surface/widget.ts';
import { boxOf, widgetOf } from './widget-of.ts';

/** How many elements one reading takes in. Each costs two calls to the app. */
const BUDGET = {
  quick: { inView: 600, outOfView: 60 },
  thorough: { inView: 2000, outOfView: 800 },
};
const LEAVES = /^(static_text|image|slider|text_field|text_area|scroll_bar|separator)$/;

/** The items of closed menus, which are slow to read and seldom change. */
export type ClosedMenus = LRUCache<string, Widget[]>;

/** Reads elements through xa11y. `roots` are the window, then its app's menu bar and open menus. */
export async function readTree(
  roots: Element[],
  id: string,
  scope: Scope,
  menus: ClosedMenus,
): Promise<Reading> {
  const budget = { ...BUDGET[scope.thorough ? 'thorough' : 'quick'] };
  const view = around(roots.map(boxOf));
  let partial = false;

  async function read(element: Element, key: string, inClosed: boolean): Promise<Widget> {
    const widget = widgetOf(element, key);
    const closed = inClosed || (widget.role === 'menu' && isEmpty(widget.box));
    if (closed) Object.assign(widget, { closed, box: NOWHERE, disabled: undefined, can: {} });
    else
      widget.modal = widget.role === 'menu' || (widget.role === 'dialog' && element !== roots[0]);
    if (LEAVES.test(element.role)) return widget;

    const known =
      closed &&
      !inClosed &&
      menus.get(key, { allowStale: !scope.thorough, noDeleteOnStaleGet: true });
    if (known) return { ...widget, children: known };
    const elements = await element.children();
    const children = keyed(elements, key).filter(([child, at]) => closed || admit(child, at));
    widget.children = await Promise.all(children.map(([child, at]) => read(child, at, closed)));
    if (closed && !inClosed) menus.set(key, widget.children);
    if (widget.role === 'combobox') asOptions(widget);
    return withScrolling(widget, elements);
  }

  function admit(element: Element, key: string): boolean {
    if (scope.keep.has(key)) return true;
    if (scope.only || !element.visible) return false;
    const box = boxOf(element);
    const inView = isEmpty(box) || !isEmpty(overlap(box, view));
    partial ||= budget[inView ? 'inView' : 'outOfView'] <= 0;
    return budget[inView ? 'inView' : 'outOfView']-- > 0;
  }

  const [window, ...others] = roots;
  const name = widgetOf(window as Element, id).name;
  // A window's title changes as its document does, so it is no part of the key.
  const parts = [[window as Element, `${id}/window`] as const, ...keyed(others, id)];
  const children = await Promise.all(parts.map(([element, key]) => read(element, key, false)));
  return {
    root: { key: id, role: 'page', name, box: boxOf(window as Element), children, can: {} },
    partial,
  };
}

/** xa11y's elements have no identity, so each is known by its path, role, name and turn. */
function keyed(elements: Element[], parent: string): [Element, string][] {
  const turns = new Map<string, number>();
  return elements.map((element) => {
    const kind = `${element.role}:${encodeURIComponent((element.name ?? '').slice(0, 40).toWellFormed())}`;
    turns.set(kind, (turns.get(kind) ?? 0) + 1);
    return [element, `${parent}/${kind}:${turns.get(kind)}`];
  });
}

function asOptions(combo: Widget): void {
  combo.expanded ??= false;
  for (const part of descend(combo)) {
    if (part.role === 'menu') part.role = 'listbox';
    if (part.role === 'menuitem') part.role = 'option';
  }
}

/** A Mac's scroll bars run from 0 to 1. The content's own size gives the pixels. */
function withScrolling(pane: Widget, parts: Element[]): Widget {
  const bars = parts.filter(({ role }) => role === 'scroll_bar');
  if (pane.role === 'menu' || bars.length === 0) return pane;
  const content = around(parts.filter((part) => !bars.includes(part)).map(boxOf));
  const [across, down] = [false, true].map((vertical) =>
    bars.find((bar) => boxOf(bar)[3] > boxOf(bar)[2] === vertical),
  );
  const maxX = across ? Math.max(0, content[2] - pane.box[2]) : 0;
  const maxY = down ? Math.max(0, content[3] - pane.box[3]) : 0;
  const move = async (bar: Element | undefined, to: number, max: number): Promise<unknown> =>
    max > 0 && bar?.setNumericValue(Math.min(1, Math.max(0, to / max)));
  const [x, y] = [(across?.numericValue ?? 0) * maxX, (down?.numericValue ?? 0) * maxY];
  pane.scroll = { x: Math.round(x), y: Math.round(y), maxX, maxY };
  pane.can.scrollTo = (toX, toY) => Promise.all([move(across, toX, maxX), move(down, toY, maxY)]);
  return pane;
}
