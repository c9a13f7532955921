import type { Control, Role, TextRange } from '#vocabulary';

/** One element of an app's accessibility tree, as it was just read. */
export interface Widget extends Omit<Control, 'id' | 'parent' | 'role' | 'obstacle' | 'opener'> {
  /** The same in every reading, for as long as the element lives. */
  key: string;
  /** Absent on what only lays other things out. */
  role?: Role;
  /** Part of a menu that is not open. */
  closed?: boolean;
  /** While it is shown, nothing outside it can be used: an open menu, a sheet, a popover. */
  modal?: boolean;
  /** A word processor's document, in which only Enter begins a paragraph. */
  paragraphed?: boolean;
  children: Widget[];
  can: Partial<Verbs>;
}

/** What an app does for its widgets when asked, without keyboard or pointer. */
export interface Verbs {
  /** Its default action. The pointer is preferred: see `click`. */
  invoke(): Promise<unknown>;
  focus(): Promise<unknown>;
  reveal(): Promise<unknown>;
  /** Opens or closes a branch, in a tree that its arrow keys do not fold. */
  fold(): Promise<unknown>;
  scrollTo(x: number, y: number): Promise<unknown>;
  setNumber(value: number): Promise<unknown>;
  /** Takes an index into `options`. */
  choose(option: number): Promise<unknown>;
  setText(text: string): Promise<unknown>;
  select(range: TextRange): Promise<unknown>;
  /** Leaves the caret after the new text. If the app drops any of it, the old text stays. */
  replace(range: TextRange, text: string): Promise<unknown>;
}

/** How much of a window to read. */
export interface Scope {
  /** Spend longer on what is out of sight, and trust nothing remembered of it. */
  thorough: boolean;
  /** What was said. */
  words: string[];
  /** Whether a name may be the one that was said. */
  wanted(name: string): boolean;
  /** The keys of widgets to read even if they are out of sight. */
  keep: Set<string>;
  /** Read nothing but `keep`, all of it afresh: the last look before input. */
  only: boolean;
}

export interface Reading {
  root: Widget;
  /** Some of what is out of sight was left unread. */
  partial: boolean;
  /** Its content is still on its way. */
  busy?: boolean;
  /** Why its controls cannot be read, as a sentence. */
  unreadable?: string;
  /**
   * Whether the app has announced no change since, and these widgets, asked again, answer as they
   * did. Absent where apps announce nothing.
   */
  stands?(keys: string[]): Promise<boolean>;
}

/** Parents first. */
export function* descend(widget: Widget): Generator<Widget> {
  yield widget;
  for (const child of widget.children) yield* descend(child);
}
