import type { Box } from '#vocabulary';
import { createGuard, type Guard } from './act/guard.ts';
import { createIds, type Ids } from './ids.ts';
import { createPageIndex, type PageIndex } from './index/page-index.ts';
import { createHoverRules } from './read/hover-rules.ts';

/** All that a frame's content script remembers. */
export interface Page {
  /** Names this load of the frame. */
  token: string;
  ids: Ids;
  index: PageIndex;
  guard: Guard;
  /** A style rule shows the element while something is hovered. */
  showsOnHover(element: Element): boolean;
  /** What stood for each control on screen when it was last observed, and where. */
  lastSeen: WeakMap<Node, { face: Node; box: Box }>;
}

export function createPage(): Page {
  const token = crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
  return {
    token,
    ids: createIds(token),
    index: createPageIndex(),
    guard: createGuard(),
    showsOnHover: createHoverRules(),
    lastSeen: new WeakMap(),
  };
}
