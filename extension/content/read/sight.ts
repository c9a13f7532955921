import type { Box, Control, Role } from '#vocabulary';
import type { Scope } from '../index/scope.ts';
import type { Page } from '../page.ts';

/** A control, with the nodes that it stands for. */
export interface Sight {
  node: Node;
  /** What a person sees of it: the node itself, or the box or label that is drawn in its place. */
  face: Node;
  control: Control;
  children: Sight[];
  opener?: Element;
  /** Buttons that lie in a choice field's frame, and become its children. */
  parts?: Sight[];
  /** Text that flows with the text around it. */
  inline?: boolean;
  /** Drawn over the page, as a pop-up is. */
  floats?: boolean;
}

/** An element with its style and place, which are dear enough to be read only once. */
export interface Spot {
  element: Element;
  style: CSSStyleDeclaration;
  box: Box;
}

export type Veil = { obstacle: 'hover' | 'modal' } | { obstacle: 'closed'; opener: Element };

/** What an element inherits from those around it. */
export interface Setting {
  /** Everything below is wanted. */
  whole: boolean;
  /** The part of the viewport in which it can show, and the same for what is positioned. */
  clip: Box;
  positionedClip: Box;
  veil?: Veil;
  /** Inside a hidden wrapper, where only an input counts. */
  backstage?: 'removed';
  /** The nearest control whose name or value is the text here. */
  owner?: Role;
  inRow: boolean;
  /** The parent has the pointing-hand cursor. */
  pointer: boolean;
  invisible: boolean;
  disabled: boolean;
}

/** One reading of a page. */
export interface Survey {
  page: Page;
  scope?: Scope;
  /** Labels and trimmings that are part of a control, and so are no controls themselves. */
  absorbed: Set<Element>;
  /** Choice fields by their frames. */
  frames: Map<Element, Sight>;
  /** The chips of choice fields, of which only a button remains. */
  chips: Set<Element>;
  /** Headings that already name a group. */
  claimed: Set<Element>;
}

export const flatten = (sight: Sight, all: Sight[] = []): Sight[] => {
  all.push(sight);
  for (const child of sight.children) flatten(child, all);
  return all;
};
