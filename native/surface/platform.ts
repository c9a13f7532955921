import type { Photograph } from '#contract';
import type { App, Box, Chord, Window } from '#vocabulary';
import type { Reading, Scope } from './widget.ts';

export type Point = [x: number, y: number];

/** Something that keeps Sayso from the desktop, and that only the user can put right. */
export interface Obstruction {
  problem: string;
  remedy: string;
}

/** All that differs between macOS and Linux. */
export interface Platform {
  /** What keeps Sayso from the desktop right now, if anything does. */
  obstruction(): Promise<Obstruction | undefined>;
  /** Rejects, with a sentence for the user, if the app hangs or shows no controls. */
  read(window: Window, scope: Scope): Promise<Reading>;
  windows: Windows;
  apps: Apps;
  /** Absent where programs may not send keys and clicks. */
  input?: Input;
  /** Absent where programs may not see one another's windows. */
  photograph?(window: Window): Promise<Photograph>;
  /** Replaces the labels drawn over the screen. Absent where that cannot be done. */
  draw?(labels: Label[]): void;
}

export interface Windows {
  /** The window that takes keys. */
  front(): Promise<Window | undefined>;
  /** The most recently used first. */
  list(): Promise<Window[]>;
  displays(): Box[];
  /** Whether another process, or a dialog of this one, is in front. Absent where apps know. */
  covers?(pid: number): boolean;
  /** Absent where programs may not touch one another's windows. */
  manager?: WindowManager;
}

export interface WindowManager {
  change(id: string, go: 'focus' | 'minimise' | 'maximise' | 'restore' | 'close'): Promise<void>;
  place(id: string, box: Box): Promise<void>;
}

export interface Apps {
  installed(): Promise<Omit<App, 'running'>[]>;
  /** The ids of those that run, with a window or none. Absent where an app ends with its last. */
  running?(): string[];
  launch(id: string): Promise<void>;
  /** Asks, so that the app can offer to save. Absent where an app ends with its last window. */
  quit?(id: string): Promise<void>;
  /** Opens a web address or a folder in the user's app for it. */
  open(url: string): Promise<void>;
}

export interface Input {
  /** Whether the user holds a modifier key, which would change what a click or key means. */
  modified(): boolean;
  /** Whether a click at the point would land in the window or, if meant to, in one of its menus. */
  reaches(window: Window, point: Point, inMenu: boolean): boolean;
  move(point: Point): Promise<void>;
  click(point: Point, gesture: 'single' | 'double' | 'right'): Promise<void>;
  drag(from: Point, to: Point): Promise<void>;
  /** Sends the chord as one piece, so that no key can be left down, on any keyboard layout. */
  press(chord: Chord): Promise<void>;
}

export interface Label {
  text: string;
  box: Box;
  /** The box is a cell of the grid: its edges are drawn, and the text is in its middle. */
  outlined?: boolean;
}
