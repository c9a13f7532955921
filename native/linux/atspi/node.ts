import type { LRUCache } from 'lru-cache';
import type { Box } from '#vocabulary';
import type { Scope, Widget } from '../../surface/widget.ts';
import type { Atspi, Ref } from './bus.ts';
import type { Is, Kind } from './constants.ts';
import type { Toolkit } from './windows.ts';

/** One accessible object, as far as it takes to tell whether it is worth reading. */
export interface Node {
  ref: Ref;
  key: string;
  kind: Kind;
  is: Is;
  /** On the screen. Absent if it is not laid out. */
  box: Box | undefined;
  /** A pop-up that has the window to itself. */
  floats: boolean;
  /** What must be added to the coordinates that it and its children report. */
  drift: [x: number, y: number];
}

/** What seldom changes in an object, and is remembered between readings. */
export interface Traits {
  /** Its interfaces: "Text", "Value" and so on. */
  offers: Set<string>;
  tooltip: string;
  label?: Ref;
  placeholder?: string;
  /** A cell that is a check box. */
  toggles?: boolean;
}

export interface Memory {
  kinds: LRUCache<string, Kind>;
  traits: LRUCache<string, Traits>;
  ticked: LRUCache<string, true>;
  menus: LRUCache<string, { items: Widget[]; readAt: number }>;
}

/** One reading of one window. */
export interface Reader {
  bus: Atspi;
  memory: Memory;
  scope: Scope;
  toolkit: Toolkit;
  /** The coordinates to ask for, and how to turn them into the screen's pixels. */
  space: { type: number; scale: number; origin: [x: number, y: number] };
  /** Where the app's pop-ups really are, if the window system tells. */
  popups?: Box[];
}
