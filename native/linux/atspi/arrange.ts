import { around, isEmpty, overlap } from '../../surface/boxes.ts';
import { descend, type Scope, type Widget } from '../../surface/widget.ts';
import { submenuKey } from './closed-menu.ts';
import { roleOf } from './constants.ts';
import type { Node } from './node.ts';

/** Gives a widget and its children the one shape that the Surface expects from every toolkit. */
export function arrange(
  widget: Widget,
  node: Node,
  parent: Node | undefined,
  { only, keep }: Scope,
): Widget {
  const { kind } = node;
  const isItem = kind === 'menu' && /^(menuBar|menu|popupMenu)$/.test(parent?.kind ?? '');
  if (isItem) return asItemWithMenu(widget);
  if (widget.role === 'button' && widget.children.some(({ role }) => role === 'menuitem'))
    return withItsMenu(widget);
  if (kind === 'pageTab') return besideItsPage(widget);
  if (roleOf(kind) === 'menu') widget.modal = true;
  else if (parent && node.floats) Object.assign(widget, { role: 'dialog', modal: true });
  else if (kind === 'tableCell') arrangeCell(widget);
  else if (kind === 'listItem' && node.is('selectable')) widget.role = 'option';
  // Read in part, any widget seems to hold only one.
  else if (only && !keep.has(wrapperKey(widget))) return widget;
  else if (kind === 'panel' && widget.name) passToOnlyField(widget);
  else passToOnlyButton(widget);
  return widget;
}

/** A label around its field repeats the field's name, and adds its value. */
export function arrangeOnPage(widget: Widget, { kind }: Node): Widget {
  const wraps = kind === 'label' && widget.children.some(({ role }) => role && role !== 'text');
  if (wraps) widget.role = undefined;
  return widget;
}

/** Qt names each unlabelled field of a group after the group. */
export function disownTitle(group: Widget): void {
  for (const part of group.children)
    if (part.name === group.name && part.role !== 'text') part.name = '';
}

/** GTK 4 reports the focus on everything but a one-line field, whose hidden part has it. */
export function inferFocus(window: Widget): void {
  const all = [...descend(window)];
  const [field, another] = all.filter(({ editable, multiline }) => editable && !multiline);
  if (field && !another && !all.some(({ focused }) => focused)) field.focused = true;
}

/** Toolkits list children as they were added: a GTK grid's come last row first. */
export function inReadingOrder({ box: a }: Widget, { box: b }: Widget): number {
  if (isEmpty(a) || isEmpty(b)) return 0;
  const sideBySide = a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
  return sideBySide ? a[0] - b[0] : a[1] - b[1];
}

function asItemWithMenu(widget: Widget): Widget {
  const { key, name, children } = widget;
  const [first] = children;
  const box = around(children.map((child) => child.box));
  const menu: Widget = first?.closed
    ? { ...first, name }
    : { key: submenuKey(key), role: 'menu', name, box, modal: true, children, can: {} };
  return { ...widget, role: 'menuitem', children: [menu] };
}

/** In GTK 3 a menu button holds the items of its open menu, with no menu around them. */
function withItsMenu(button: Widget): Widget {
  const children = button.children.filter(({ role }) => role === 'menuitem');
  return { ...asItemWithMenu({ ...button, children }), role: 'button' };
}

/** In GTK 3 a tab holds its page. */
function besideItsPage(tab: Widget): Widget {
  const pages = tab.children.filter(({ box }) => isEmpty(overlap(box, tab.box)));
  const own = { ...tab, children: tab.children.filter((child) => !pages.includes(child)) };
  const children = isEmpty(tab.box) ? pages : [own, ...pages];
  return { key: `${tab.key}#page`, name: '', box: tab.box, children, can: {} };
}

/** A cell may be made of several, such as an icon and a name. */
function arrangeCell(cell: Widget): void {
  for (const part of cell.children)
    if (part.role === 'cell' || part.role === 'treeitem') part.role = 'text';
  if (cell.role === 'cell' && cell.checked !== undefined) cell.role = 'checkbox';
  if (cell.role === 'cell' && cell.expanded !== undefined) cell.role = 'treeitem';
}

const wrapperKey = ({ key }: Widget): string => `${key}#wrapper`;

function passToOnlyField(group: Widget): void {
  const [field, another] = [...descend(group)].filter(({ editable }) => editable);
  if (!field || another || field.name || field.multiline) return;
  field.name = group.name;
  Object.assign(group, { role: undefined, key: wrapperKey(group) });
}

/** A wrapper often has the name or tooltip that belongs to the one button in it. */
function passToOnlyButton(wrapper: Widget): void {
  const inner = wrapper.children.filter(({ closed, modal }) => !closed && !modal);
  const [button] = inner;
  if (inner.length !== 1 || button?.role !== 'button' || wrapper.scroll) return;
  if (wrapper.role !== undefined && wrapper.role !== 'button') return;
  const hints = new Set([...(button.hints ?? []), wrapper.name, ...(wrapper.hints ?? [])]);
  button.hints = [...hints].filter(Boolean);
  Object.assign(wrapper, { role: undefined, key: wrapperKey(wrapper) });
}
