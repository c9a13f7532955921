import { LONGEST_NAME } from '#contract';
import type { Box, Control, Obstacle, Role } from '#vocabulary';
import { around, isEmpty, overlap } from './boxes.ts';
import { descend, type Widget } from './widget.ts';

/** A control, and what is needed to act on it. */
export interface Sighting {
  control: Control;
  widget: Widget;
  /** The widgets around it, the window first. */
  lineage: Widget[];
  /** The part of its box that scrolling and the window's edges leave in view. */
  visible: Box;
  row?: Sighting;
}

interface Surroundings {
  lineage: Widget[];
  clip: Box;
  parent?: Control;
  row?: Sighting;
  /** The nearest control that could open a menu. */
  opener?: string;
  reachable: boolean;
}

/** What is written or drawn inside these is their label, and no control of its own. */
const LABELLED_FROM_INSIDE = new Set<Role | undefined>([
  'button',
  'link',
  'checkbox',
  'radio',
  'switch',
  'option',
  'menuitem',
  'treeitem',
  'columnheader',
  'cell',
  'heading',
]);
const BESIDE_PX = 12;
const OPENERS = new Set<Role | undefined>(['button', 'combobox', 'menuitem']);

/** Turns a window's widgets into controls, in reading order. */
export function describe(root: Widget, idOf: (key: string) => string): Sighting[] {
  const layers = layersOf(root);
  const hasOpenMenu = [...layers].some(({ role }) => role === 'menu');
  const sightings: Sighting[] = [];

  function visit(widget: Widget, outer: Surroundings): void {
    const layer = layers.has(widget);
    // A menu may hang outside its window.
    const clip = widget.modal ? widget.box : outer.clip;
    const visible = overlap(widget.box, clip);
    const inner: Surroundings = {
      ...outer,
      lineage: [...outer.lineage, widget],
      clip: widget.scroll ? visible : clip,
      reachable: outer.reachable || layer,
    };
    const role = roleOf(widget, outer.parent);
    if (role) {
      const control = controlOf(widget, role, idOf);
      const reachable = inner.reachable || widget.children.some((child) => layers.has(child));
      const obstacle = role === 'page' ? undefined : obstacleOf(widget, visible, reachable);
      // Such a button seldom says that it opens anything.
      if (role === 'button' && isMenuButton(control)) control.expanded ??= hasOpenMenu;
      if (outer.parent) control.parent = outer.parent.id;
      if (obstacle) control.obstacle = obstacle;
      if (obstacle === 'closed') control.opener = outer.opener;
      const sighting = { control, widget, lineage: outer.lineage, visible, row: outer.row };
      sightings.push(sighting);
      inner.parent = control;
      if (role === 'row') inner.row = sighting;
      if (OPENERS.has(role)) inner.opener = control.id;
    }
    for (const child of widget.children) visit(child, inner);
  }

  // The Mac's menu bar is outside the window.
  const clip = around([root, ...root.children].map(({ box }) => box));
  visit(root, { lineage: [], clip, reachable: layers.size === 0 });
  return sightings;
}

/** What has the window to itself: the open menus, or else the topmost sheet or popover. */
function layersOf(root: Widget): Set<Widget> {
  const all = [...descend(root)];
  const field = all.find(({ focused, editable, multiline }) => focused && editable && !multiline);
  const modal = all.filter(
    (widget) => widget.modal && !widget.closed && !(field && suggestsFor(field, widget)),
  );
  const menus = modal.filter((widget) => widget.role !== 'dialog');
  return new Set(menus.length > 0 ? menus : modal.slice(-1));
}

/** Suggestions drop from the field that is being typed in, and block nothing. */
const suggestsFor = ({ box: [x, y, , height] }: Widget, { box, role }: Widget): boolean =>
  role !== 'dialog' &&
  Math.abs(box[0] - x) < BESIDE_PX &&
  Math.abs(box[1] - y - height) < BESIDE_PX;

function roleOf(
  { role, name, hints, scroll, closed, children }: Widget,
  parent?: Control,
): Role | undefined {
  // What a closed menu holds may be unknown until it opens.
  if (closed && children.length === 0 && (role === 'menu' || role === 'listbox')) return undefined;
  if (!role) return scroll && 'group';
  if (role !== 'text' && role !== 'image') return role;
  return LABELLED_FROM_INSIDE.has(parent?.role) || !(name || hints?.length) ? undefined : role;
}

function controlOf(widget: Widget, role: Role, idOf: (key: string) => string): Control {
  const {
    key,
    children,
    can: _can,
    closed: _closed,
    modal: _modal,
    paragraphed: _paragraphed,
    ...facts
  } = widget;
  const control: Control = { ...facts, id: idOf(key), role };
  if (!control.name && (role === 'row' || LABELLED_FROM_INSIDE.has(role))) {
    control.name = textIn(widget, role === 'row') || (widget.hints?.[0] ?? '');
  }
  const hints = widget.hints?.filter((hint) => hint !== control.name);
  if (hints?.length) control.hints = hints;
  else delete control.hints;
  const menu = children.find((child) => child.role === 'menu' || child.role === 'listbox');
  if (menu && OPENERS.has(role)) {
    control.expanded = !menu.closed;
    if (!menu.closed) control.popup = idOf(menu.key);
  }
  return control;
}

const isMenuButton = ({ name, hints = [] }: Control): boolean =>
  [name, ...hints].some((label) => /\bmenu$/i.test(label));

function textIn(widget: Widget, cells: boolean): string {
  const parts = widget.children.map((child) => {
    if (child.closed || child.modal) return '';
    const reads =
      child.role === 'text' || (cells && /^(cell|treeitem|option)$/.test(child.role ?? ''));
    return (reads && child.name) || textIn(child, cells);
  });
  // A cell may hold its words twice, and show them once.
  const words = parts.filter((part, at) => part && (cells || part !== parts[at - 1]));
  return words.join(' ').slice(0, LONGEST_NAME);
}

function obstacleOf(widget: Widget, visible: Box, reachable: boolean): Obstacle | undefined {
  if (widget.closed) return 'closed';
  if (!reachable) return 'modal';
  return isEmpty(visible) ? 'offscreen' : undefined;
}
