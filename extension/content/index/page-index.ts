import { discoverShadow, isElement, rootOf, shadowOf } from '../dom/flat-tree.ts';
import { UNDRAWN } from '../dom/selectors.ts';
import { ASK, DECLARES, HOSTS, REACTS } from '../tips.ts';
import { adoptInternals } from './internals.ts';
import { KEYED_ATTRIBUTES, keysOf } from './keys.ts';
import { createLexicon, type Lexicon } from './lexicon.ts';

/** Past this many changes between two looks it is cheaper to stop watching and start afresh. */
const MOST_CHANGES = 20_000;
const WATCHED = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: KEYED_ATTRIBUTES,
};

/** What a large page holds where, kept up to date so that a look need not walk all of it. */
export interface PageIndex {
  lexicon: Lexicon;
  /** Catches up with the page. Until this is called, changes are only noted. */
  refresh(): void;
  /** The elements with a key, among those in the same document or shadow root as `near`. */
  lookUp(key: string, near: Element): Element[];
  /** It has a handler of its own for presses of the pointer. */
  reacts(element: Element): boolean;
  shadowRoots: ReadonlySet<ShadowRoot>;
}

export function createPageIndex(): PageIndex {
  const lexicon = createLexicon();
  const shadowRoots = new Set<ShadowRoot>();
  const reacting = new WeakSet<EventTarget>();
  /** Elements to read again: with all below them (true), or alone. */
  const changed = new Map<Element, boolean>();
  let watching = false;

  const observer = new MutationObserver(note);
  const onReacts = ({ target }: Event): void => void reacting.add(target!);
  const onHosts = ({ target }: Event): void => {
    discoverShadow(target as Element);
    update(target as Element, true);
  };

  function note(records: MutationRecord[]): void {
    for (const { target, addedNodes, removedNodes } of records) {
      const owner = isElement(target) ? target : target.parentElement;
      if (owner && !changed.has(owner)) changed.set(owner, false);
      for (const nodes of [addedNodes, removedNodes]) {
        for (const node of nodes) if (isElement(node)) changed.set(node, true);
      }
    }
    if (changed.size <= MOST_CHANGES) return;
    observer.disconnect();
    [changed, lexicon, shadowRoots].forEach((memory) => memory.clear());
    watching = false;
  }

  function watch(root: Document | ShadowRoot): void {
    observer.observe(root, WATCHED);
    root.addEventListener(REACTS, onReacts, true);
    root.addEventListener(HOSTS, onHosts, true);
    root.addEventListener(DECLARES, adoptInternals as EventListener, true);
  }

  function update(element: Element, deep: boolean, present = element.isConnected): void {
    if (UNDRAWN.has(element.localName)) return;
    const keys = present ? keysOf(element) : undefined;
    if (keys) lexicon.set(element, keys);
    else lexicon.delete(element);
    if (!deep) return;

    // The informer tells of roots that scripts attach; one written in HTML is on a custom element.
    const root = element.localName.includes('-') ? discoverShadow(element) : shadowOf(element);
    if (root && present) watch(root);
    if (root) shadowRoots[present ? 'add' : 'delete'](root);
    for (const parent of root ? [element, root] : [element]) {
      for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
        update(child, true, present);
      }
    }
  }

  function refresh(): void {
    note(observer.takeRecords());
    if (!watching && document.documentElement) {
      watch(document);
      changed.set(document.documentElement, true);
      watching = true;
    }
    for (const [element, deep] of changed) update(element, deep);
    changed.clear();
    dispatchEvent(new Event(ASK));
  }

  // The first command on a page should not pay for reading it.
  const prepare = (): void => void (document.hidden || requestIdleCallback(refresh));
  if (window === top) addEventListener('DOMContentLoaded', prepare);

  return {
    lexicon,
    refresh,
    lookUp: (key, near) => [...lexicon.having(key)].filter((each) => rootOf(each) === rootOf(near)),
    reacts: (element) => reacting.has(element) || element.hasAttribute('onclick'),
    shadowRoots,
  };
}
