import type { Window } from '#vocabulary';
import { around, isEmpty, overlap } from '../surface/boxes.ts';
import { opaque } from '../surface/opaque.ts';
import { descend, type Reading, type Scope, type Widget } from '../surface/widget.ts';
import { boxOf, type Element } from './element.ts';
import type { Menus } from './menus.ts';
import { GLANCE, widgetOf } from './widget-of.ts';

/** How much one reading takes in. Each element costs two messages to the app. */
const BUDGET = {
  quick: { inView: 600, outOfView: 60 },
  thorough: { inView: 2000, outOfView: 800 },
};
const MOST_ROWS = 200;
const DEEPEST = 60;
const SILENT = /^(text|image|group|dialog)$/;
const LEAVES = /^AX(StaticText|Image|Slider|TextField|SecureTextField|TextArea|Incrementor)$/;
/** A table's columns repeat its cells. The title bar's buttons are "close this window" and its like. */
const IGNORED = /^AX(Column|Splitter|Ruler|ScrollBar|(Close|Minimize|Zoom|FullScreen)Button)$/;
/** macOS has no role for a terminal, and there Enter runs what was typed. */
const TERMINALS = /^(Terminal|iTerm2?|Ghostty|kitty|Alacritty|WezTerm|Warp|Hyper|Tabby)$/;

/** An app, and the window of it that is read. An app may be in front with none. */
export interface Roots {
  app: Element;
  element?: Element;
}

/** Reads a window, its app's menu bar, and any context menu that is open. */
export function readTree(
  { app, element }: Roots,
  window: Window,
  scope: Scope,
  menus: Menus,
): Reading {
  const budget = { ...BUDGET[scope.thorough ? 'thorough' : 'quick'] };
  const isTerminal = TERMINALS.test(window.app);
  const { DefaultButton } = element?.read('DefaultButton') ?? {};
  const visited = new Set<Element>();
  let partial = false;

  function read(each: Element, within: string[]): Widget[] {
    const isKept = scope.keep.has(each.key);
    if (visited.has(each) || within.length > DEEPEST || (scope.only && !isKept)) return [];
    visited.add(each);
    if (!isKept && budget.inView <= 0) return ((partial = true), []);
    const facts = each.read(...GLANCE);
    const { Role: kind, Subrole = '' } = facts;
    if (!kind || IGNORED.test(kind) || IGNORED.test(Subrole)) return [];
    const box = boxOf(facts);
    if (kind === 'AXMenu' && isEmpty(box)) return [menus.closed(each, scope)];
    const inView = kind.startsWith('AXMenu') || isEmpty(box) || !isEmpty(overlap(box, window.box));
    if (!isKept && budget[inView ? 'inView' : 'outOfView']-- <= 0) return ((partial = true), []);

    const widget = widgetOf(each, facts, { within, isTerminal });
    if (widget.role === 'menuitem') Object.assign(widget, menus.tickOf(each, facts));
    if (each === DefaultButton) widget.submits = true;
    // A page's menus and dialogs may be always there.
    const floats = kind === 'AXMenu' || kind === 'AXSheet' || kind === 'AXPopover';
    if (floats && each !== element && !within.includes('AXWebArea')) widget.modal = true;
    if (LEAVES.test(kind)) return [widget];

    const parts = partsOf(each, kind);
    widget.children = parts.flatMap((part) => read(part, [...within, kind]));
    if (widget.role === 'combobox') asOptions(widget);
    if (kind === 'AXScrollArea') addScrolling(widget, parts);
    return [widget];
  }

  /** A table has an element for each of its rows, however many are out of view. */
  function partsOf(holder: Element, kind: string): Element[] {
    if (kind !== 'AXTable' && kind !== 'AXOutline') return holder.read('Children').Children ?? [];
    const { Header, VisibleRows } = holder.read('Header', 'VisibleRows');
    const header = Header ? [Header] : [];
    if (VisibleRows && !scope.thorough && !scope.only)
      return ((partial = true), [...header, ...VisibleRows]);
    const { Rows = [] } = holder.read('Rows');
    const first =
      Rows.length > MOST_ROWS ? Math.max(0, Rows.indexOf(VisibleRows?.[0] as Element)) : 0;
    partial ||= Rows.length > MOST_ROWS;
    const isRead = ({ key }: Element, at: number): boolean =>
      (at >= first && at < first + MOST_ROWS) || scope.keep.has(key);
    return [...header, ...Rows.filter(isRead)];
  }

  const { MenuBar, Children = [] } = app.read('MenuBar', 'Children');
  const contextMenus = Children.filter(
    (child) => child !== element && child !== MenuBar && child.read('Role').Role === 'AXMenu',
  );
  // The menus first, so that a large window cannot use up their share.
  const [menu, bar, body] = [contextMenus, [MenuBar], [element]].map((roots) =>
    roots.flatMap((root) => (root ? read(root, []) : [])),
  ) as [Widget[], Widget[], Widget[]];
  // "Log me out" and "sleep" are never meant for the Apple menu, unless it is open.
  const [apple] = scope.only ? [] : (bar[0]?.children ?? []);
  if (apple) apple.children = apple.children.filter(({ closed }) => !closed);

  // Its menus can be worked even if the window describes nothing, as some terminals do not.
  const blank = opaque(window);
  const isBlank = scope.only
    ? blank.root.children.some(({ key }) => scope.keep.has(key))
    : body.length > 0 &&
      !body.flatMap((each) => [...descend(each)]).some(({ role }) => role && !SILENT.test(role));
  const children = [...(isBlank ? blank.root.children : body), ...bar, ...menu];
  const { id: key, title: name, box } = window;
  return {
    root: { key, role: 'page', name, box, children, can: {} },
    partial,
    ...(isBlank && { unreadable: blank.unreadable }),
  };
}

function asOptions(combo: Widget): void {
  for (const part of descend(combo)) {
    if (part.role === 'menu') part.role = 'listbox';
    if (part.role === 'menuitem') part.role = 'option';
  }
}

/** A Mac's scroll bars run from 0 to 1. The content's own size gives the pixels. */
function addScrolling(pane: Widget, parts: Element[]): void {
  const all = parts.map((part) => ({ part, facts: part.read('Role', 'Position', 'Size') }));
  const bars = all.filter(({ facts }) => facts.Role === 'AXScrollBar');
  const content = around(
    all.filter((each) => !bars.includes(each)).map(({ facts }) => boxOf(facts)),
  );
  const [across, down] = ([2, 3] as const).map((side) => {
    const bar = bars.find(
      ({ facts }) => boxOf(facts)[side] > boxOf(facts)[side === 2 ? 3 : 2],
    )?.part;
    const max = bar ? Math.max(0, content[side] - pane.box[side]) : 0;
    const at = Math.round(Number(bar?.read('Value').Value ?? 0) * max);
    const set = (to: number): unknown =>
      max > 0 && bar?.set('Value', Math.min(1, Math.max(0, to / max)));
    return { at, max, set };
  });
  if (!across || !down || across.max + down.max === 0) return;
  pane.scroll = { x: across.at, y: down.at, maxX: across.max, maxY: down.max };
  pane.can.scrollTo = async (x, y) => [across.set(x), down.set(y)];
}
