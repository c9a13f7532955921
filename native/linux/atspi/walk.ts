import type { Box } from '#vocabulary';
import { isEmpty, overlap } from '../../surface/boxes.ts';
import type { Reading, Widget } from '../../surface/widget.ts';
import { arrange, arrangeOnPage, disownTitle, inReadingOrder } from './arrange.ts';
import { keyOf, type Ref } from './bus.ts';
import { readClosedMenu, submenuKey } from './closed-menu.ts';
import { completeComboBox } from './combo-box.ts';
import { type Kind, roleOf } from './constants.ts';
import { readDocument } from './document.ts';
import { readFacts } from './facts.ts';
import { completeIconView } from './icon-view.ts';
import { readTraits } from './naming.ts';
import type { Node, Reader } from './node.ts';
import { mendSeam, peek } from './peek.ts';
import { readScrolling } from './scrolling.ts';
import { readTable } from './table.ts';

/** How many objects one reading takes in: a tree of any size then costs a bounded time. */
const BUDGET = {
  quick: { inView: 1200, outOfView: 100, siblings: 100 },
  thorough: { inView: 3000, outOfView: 600, siblings: 300 },
};
const LEAVES = new Set<Kind>(['label', 'image', 'icon', 'slider', 'terminal', 'passwordText']);
const IGNORED = new Set<Kind>(['separator', 'toolTip', 'scrollBar']);
const TABLES = new Set<Kind>(['table', 'treeTable', 'list', 'tree']);

const OPENERS = new Set<Kind>(['menuItem', 'comboBox', 'pushButton', 'toggleButton']);
const EVERYWHERE: Box = [-1e6, -1e6, 2e6, 2e6];

interface Place {
  clip: Box;
  /** On a web page, where a menu may be always open and is never modal. */
  web: boolean;
}

interface Walked extends Reading {
  /** Something that was read has the focus, and it is more than a surface that the app draws on. */
  hasFocus: boolean;
}

/** Reads a window and its pop-ups. All the children of an object are asked for at once. */
export async function walk(reader: Reader, window: Node, popups: Node[]): Promise<Walked> {
  const { bus, scope, toolkit } = reader;
  const budget = { ...BUDGET[scope.thorough ? 'thorough' : 'quick'] };
  const visited = new Set<string>();
  let partial = false;
  let busy = false;
  let hasFocus = false;

  async function read(node: Node, parent: Node | undefined, outer: Place): Promise<Widget> {
    const { kind, box = outer.clip } = node;
    const floats = !outer.web && (roleOf(kind) === 'menu' || node.floats);
    const clips = kind === 'scrollPane' || kind === 'documentWeb';
    const clip = floats ? EVERYWHERE : clips ? overlap(box, outer.clip) : outer.clip;
    const place = { clip, web: outer.web || kind === 'documentWeb' };
    const [widget, inside] = await Promise.all([readFacts(reader, node), readInside(node, place)]);
    Object.assign(widget, inside, { can: { ...widget.can, ...inside.can } });
    // A browser builds a page's tree only once it is asked for it.
    if (kind === 'documentWeb') busy ||= node.is('busy') || widget.children.length === 0;
    hasFocus ||=
      (widget.focused === true || node.is('focused')) &&
      (!!widget.role || widget.children.length > 0);
    if (kind === 'layeredPane') await completeIconView(reader, node, widget);
    if (toolkit === 'qt' && widget.role === 'group') disownTitle(widget);
    if (kind === 'comboBox') await completeComboBox(reader, node, widget);
    return outer.web ? arrangeOnPage(widget, node) : arrange(widget, node, parent, scope);
  }

  async function readInside(node: Node, place: Place): Promise<Partial<Widget>> {
    const { kind } = node;
    if (LEAVES.has(kind) && !(place.web && kind === 'label')) return {};
    if (kind === 'documentText' && node.is('editable')) return readDocument(reader, node);
    if (TABLES.has(kind) && !place.web && (await readTraits(reader, node)).offers.has('Table')) {
      const { children, cut } = await readTable(reader, node, async (ref) => {
        const cell = await peek(reader, ref, node);
        return cell && read(cell, node, { ...place, clip: EVERYWHERE });
      });
      partial ||= cut;
      return { children };
    }
    if (kind === 'menu' && !place.web && (await isClosed(node, place))) {
      return { children: [await readClosedMenu(reader, node.ref, submenuKey(node.key))] };
    }
    const nodes = await peekChildren(node, place);

    const [children, scrolling] = await Promise.all([
      Promise.all(nodes.map((child) => readChild(child, node, place))),
      readScrolling(reader, nodes),
    ]);
    const ordered = place.web ? children.flat() : children.flat().sort(inReadingOrder);
    return { children: ordered, ...scrolling };
  }

  async function readChild(node: Node, parent: Node, place: Place): Promise<Widget[]> {
    if (IGNORED.has(node.kind) || visited.has(node.key)) return [];
    if (scope.only && !scope.keep.has(node.key)) return [];
    // A page's drop-down list is drawn elsewhere, by the browser.
    const undrawn = place.web && parent.kind === 'comboBox' && node.kind === 'menu';
    if (undrawn || !isShown(node, place)) {
      const closed = roleOf(node.kind) === 'menu' && OPENERS.has(parent.kind);
      return closed ? [await readClosedMenu(reader, node.ref, node.key)] : [];
    }
    const inView = !node.box || isEmpty(node.box) || !isEmpty(overlap(node.box, place.clip));
    if (!scope.keep.has(node.key) && budget[inView ? 'inView' : 'outOfView']-- <= 0) {
      partial = true;
      return [];
    }
    visited.add(node.key);
    return [await read(node, parent, place)];
  }

  /** A menu that is itself an item is open if the first of its items is shown. */
  async function isClosed(menu: Node, place: Place): Promise<boolean> {
    const refs = (await bus.call<Ref[]>(menu.ref, 'Accessible.GetChildren')) ?? [];
    for (const ref of refs) {
      const item = await peek(reader, ref, menu);
      if (item?.is('visible')) return !isShown(item, place);
    }
    return true;
  }

  function isShown({ kind, box, is }: Node, { clip }: Place): boolean {
    // A tab that is not drawn still holds its page.
    if (kind === 'pageTab' && is('selected')) return true;
    // The parts of a cell that is scrolled away have no place, but do have its words.
    if (kind === 'tableCell') return is('visible');
    if (!box || !is('visible')) return false;
    // In a browser, a box of no size may still show what it holds.
    if (isEmpty(box)) return toolkit === 'browser' && is('showing');
    // What is scrolled away is not "showing". GTK 4 says that of nothing but windows.
    return is('showing') || toolkit === 'gtk4' || isEmpty(overlap(box, clip));
  }

  async function peekChildren(node: Node, { clip }: Place): Promise<Node[]> {
    const all = (await bus.call<Ref[]>(node.ref, 'Accessible.GetChildren')) ?? [];
    const crowded = all.length > budget.siblings && !scope.only;
    const first = crowded ? await firstInView(node, all, clip) : 0;

    const last = scope.only && !scope.keep.has(`${node.key}#scroll`) ? 0 : first + budget.siblings;
    const refs = all.filter((ref, at) => (at >= first && at < last) || scope.keep.has(keyOf(ref)));
    partial ||= crowded;
    const nodes = await Promise.all(refs.map((ref) => peek(reader, ref, node)));
    return nodes.flatMap((child) =>
      child ? (all.length > 1 ? child : mendSeam(child, node)) : [],
    );
  }

  /** A long run of siblings goes down the page. */
  async function firstInView(parent: Node, refs: Ref[], clip: Box): Promise<number> {
    let [low, high] = [0, refs.length - budget.siblings];
    while (low < high) {
      const middle = (low + high) >> 1;
      const box = (await peek(reader, refs[middle] as Ref, parent))?.box;
      if (box && box[1] + box[3] < clip[1]) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  const root = await read(window, undefined, { clip: window.box ?? EVERYWHERE, web: false });
  // After the window, since a pop-up is often also the child of what opened it.
  for (const popup of popups) {
    root.children.push(...(await readChild(popup, window, { clip: EVERYWHERE, web: false })));
  }
  return { root, partial, busy, hasFocus };
}
