import type { Box } from '#vocabulary';
import { keyOf, type Ref } from './bus.ts';
import { type Kind, kindOf, roleOf, statesOf } from './constants.ts';
import type { Node, Reader } from './node.ts';

/** GTK 3 puts what is not laid out at the least 32-bit integer. */
const FAR_AWAY = -(2 ** 30);
const SHADOW = 32;
/** A field can become a password field at any time. */
const CHANGEABLE = new Set<Kind | undefined>(['text', 'entry', 'passwordText', undefined]);

/** Reads an object's kind, state and place. Nothing, if it has gone. */
export async function peek(reader: Reader, ref: Ref, parent?: Node): Promise<Node | undefined> {
  const { bus, space } = reader;
  const [kind, states, extents] = await Promise.all([
    readKind(reader, ref),
    bus.call<number[]>(ref, 'Accessible.GetState'),
    bus.call<Box>(ref, 'Component.GetExtents', 'u', space.type),
  ]);
  if (!kind || !states) return undefined;
  const drift = parent?.drift ?? space.origin;
  const is = statesOf(states);
  const node: Node = { ref, key: keyOf(ref), kind, is, box: undefined, floats: is('modal'), drift };
  if (extents && extents[0] > FAR_AWAY && extents[1] > FAR_AWAY) {
    const [x, y, width, height] = extents.map((each) => Math.round(each * space.scale)) as Box;
    node.box = [x + drift[0], y + drift[1], width, height];
  }
  // GTK 3 says that what a pane shows is off the screen once it has been scrolled far enough.
  if (
    reader.toolkit === 'other' &&
    !node.box &&
    kind !== 'scrollBar' &&
    parent?.kind === 'scrollPane'
  ) {
    return { ...node, box: parent.box, is: (state) => state === 'showing' || is(state) };
  }
  return placePopup(reader, node, parent);
}

/** Some pop-ups are known only by having a window of their own. */
function placePopup({ toolkit, popups }: Reader, node: Node, parent?: Node): Node {
  if (!popups) return node;
  if (toolkit === 'gtk4') {
    // It reports a popover at the corner of its button.
    const popup = popups.find((box) => sameSize(box, node.box) && !sameSize(box, parent?.box));
    if (popup) return { ...moved(node, popup), floats: true };
    // It describes a menu a moment before the menu has a window, and a click would then go astray.
    const isUnplaced =
      roleOf(node.kind) === 'menu' && !popups.some((box) => sameSize(box, node.box));
    return isUnplaced ? { ...node, box: undefined } : node;
  }
  const fills = (box: Box | undefined): boolean =>
    popups.some((popup) => box?.every((side, at) => Math.abs(side - (popup[at] ?? 0)) <= SHADOW));
  return toolkit === 'browser' && fills(node.box) && !fills(parent?.box)
    ? { ...node, floats: true }
    : node;
}

export async function readKind({ bus, memory }: Reader, ref: Ref): Promise<Kind | undefined> {
  const known = memory.kinds.get(keyOf(ref));
  if (!CHANGEABLE.has(known)) return known;
  const role = await bus.call<number>(ref, 'Accessible.GetRole');
  if (role === undefined) return undefined;
  memory.kinds.set(keyOf(ref), kindOf(role));
  return kindOf(role);
}

/**
 * Where one toolkit is embedded in another, as in LibreOffice, each counts from its own origin.
 * The seam shows as an only child of exactly its parent's size that claims to be elsewhere.
 */
export const mendSeam = (child: Node, { box, kind }: Node): Node =>
  box && kind === 'panel' && sameSize(box, child.box) ? moved(child, box) : child;

const sameSize = (a: Box, b: Box | undefined): boolean => a[2] === b?.[2] && a[3] === b[3];

function moved(node: Node, to: Box): Node {
  const [x, y] = node.box ?? to;
  return { ...node, box: to, drift: [node.drift[0] + to[0] - x, node.drift[1] + to[1] - y] };
}
