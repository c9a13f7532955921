// The tree as it is drawn: shadow roots in place of their hosts' children, and slots filled.

/** Finding a closed root is dear, so it is kept on the element, where only this world sees it. */
const CLOSED_ROOT = Symbol('closed root');
type Host = Element & { [CLOSED_ROOT]?: ShadowRoot };

export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;
export const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;

export const shadowOf = (element: Host): ShadowRoot | undefined =>
  element.shadowRoot ?? element[CLOSED_ROOT];

/** Makes an element's closed root known to the rest of this file. */
export function discoverShadow(element: Host): ShadowRoot | undefined {
  if (shadowOf(element) || !(element instanceof HTMLElement)) return shadowOf(element);
  const root = chrome.dom.openOrClosedShadowRoot(element);
  return root ? ((element as Host)[CLOSED_ROOT] = root) : undefined;
}

export const rootOf = (node: Node): Document | ShadowRoot => node.getRootNode() as ShadowRoot;

export function childrenOf(element: Element, most = Infinity): Node[] {
  if (element instanceof HTMLSlotElement) {
    const assigned = element.assignedNodes();
    if (assigned.length > 0) return assigned;
  }
  const children: Node[] = [];
  const { firstChild } = shadowOf(element) ?? element;
  for (let child = firstChild; child && children.length < most; child = child.nextSibling)
    children.push(child);
  return children;
}

export function parentOf(node: Node): Element | undefined {
  const parent = node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  if (!parent || !isElement(parent)) return undefined;
  const root = shadowOf(parent);
  if (!root) return parent;
  if (root.mode === 'open') return (node as Element).assignedSlot ?? parent;
  const slots = [...root.querySelectorAll('slot')];
  return slots.find((slot) => slot.assignedNodes().includes(node)) ?? parent;
}

/** The elements above a node, nearest first. */
export function ancestorsOf(node: Node, most = Infinity): Element[] {
  const ancestors: Element[] = [];
  for (let up = parentOf(node); up && ancestors.length < most; up = parentOf(up))
    ancestors.push(up);
  return ancestors;
}

export const elementOf = (node: Node): Element => (isElement(node) ? node : parentOf(node)!);

export function holds(outer: Node, inner: Node): boolean {
  for (let up: Node | undefined = inner; up; up = parentOf(up)) if (up === outer) return true;
  return false;
}

/** The elements below one, in order; nothing if there are more than `most`. */
export function descendantsOf(element: Element, most: number): Element[] | undefined {
  const found: Element[] = [];
  const gather = (parent: Element): boolean => {
    // A drawing is one thing, however many strokes it has.
    if (parent.localName === 'svg') return true;
    if (parent instanceof HTMLSlotElement) return childrenOf(parent).filter(isElement).every(take);
    let child = (shadowOf(parent) ?? parent).firstElementChild;
    while (child && take(child)) child = child.nextElementSibling;
    return !child;
  };
  const take = (child: Element): boolean => found.push(child) <= most && gather(child);
  return gather(element) ? found : undefined;
}

export function focusedElement(): Element | undefined {
  let focused = document.activeElement ?? undefined;
  for (let inner = focused; inner; inner = shadowOf(inner)?.activeElement ?? undefined) {
    focused = inner;
  }
  return focused;
}

export function elementAt(x: number, y: number): Element | undefined {
  let hit = document.elementFromPoint(x, y) ?? undefined;
  while (hit) {
    const root = shadowOf(hit);
    const inner = root?.elementFromPoint(x, y);
    if (!inner || inner === hit || !root?.contains(inner)) {
      return inner && inner !== hit ? inner : (slotAt(root, x, y) ?? hit);
    }
    hit = inner;
  }
  return undefined;
}

/** Over slotted text Chrome reports the host, though the text is drawn deep inside it. */
function slotAt(root: ShadowRoot | undefined, x: number, y: number): Element | undefined {
  const covers = (text: Node): boolean => {
    const range = new Range();
    range.selectNode(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    return x >= left && x <= right && y >= top && y <= bottom;
  };
  const slots = [...(root?.querySelectorAll('slot') ?? [])];
  return slots.find((slot) => slot.assignedNodes().filter(isText).some(covers));
}

/** The elements that an attribute such as `aria-labelledby` lists. */
export function referredBy(element: Element, attribute: string): Element[] {
  const ids = element.getAttribute(attribute)?.split(/\s+/) ?? [];
  return ids.flatMap((id) => rootOf(element).getElementById(id) ?? []);
}
