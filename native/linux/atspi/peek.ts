import type { Box } from '#vocabulary';
import { keyOf, type Ref } from './bus.ts';
import { type Kind, kindOf, statesOf } from './constants.ts';
import type { Node, Reader } from './node.ts';

/** GTK 3 puts what is not laid out at the least 32-bit integer. */
const FAR_AWAY = -(2 ** 30);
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
  const node: Node = { ref, key: keyOf(ref), kind, is: statesOf(states), box: undefined, drift };
  if (extents && extents[0] > FAR_AWAY && extents[1] > FAR_AWAY) {
    const [x, y, width, height] = extents.map((each) => Math.round(each * space.scale)) as Box;
    node.box = [x + drift[0], y + drift[1], width, height];
  }
  return node;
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
export function mendSeam(child: Node, { box: outer, kind }: Node): Node {
  const { box, drift } = child;
  if (!box || !outer || kind !== 'panel' || box[2] !== outer[2] || box[3] !== outer[3])
    return child;
  return {
    ...child,
    box: outer,
    drift: [drift[0] + outer[0] - box[0], drift[1] + outer[1] - box[1]],
  };
}
