import { idPrefix } from '../frame-api.ts';

/** Gives each node one id for life, without keeping it alive. */
export interface Ids {
  of(node: Node): string;
  /** Nothing, unless the node is still in the document. */
  find(id: string): Node | undefined;
  belongTo(frameId: number): void;
}

export function createIds(token: string): Ids {
  const ids = new WeakMap<Node, string>();
  const nodes = new Map<string, WeakRef<Node>>();
  const collected = new FinalizationRegistry<string>((id) => nodes.delete(id));
  let prefix = '';
  let serial = 0;

  return {
    of(node) {
      const known = ids.get(node);
      if (known) return known;
      const id = `${prefix}${serial++}`;
      ids.set(node, id);
      nodes.set(id, new WeakRef(node));
      collected.register(node, id);
      return id;
    },
    find(id) {
      const node = nodes.get(id)?.deref();
      return node?.isConnected ? node : undefined;
    },
    belongTo: (frameId) => void (prefix = idPrefix(frameId, token)),
  };
}
