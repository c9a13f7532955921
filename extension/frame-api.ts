import type { Look, Mark } from '#contract';
import type { ActionOf, Box, Control, Edge, Target, TextRange, TextStyle } from '#vocabulary';
import type { Point } from './geometry.ts';

/** What a frame and its parent both know of it. Chrome does not say which element holds a frame. */
export interface FrameKey {
  /** Its place in the parent's `window.frames`; -1 inside a shadow root. */
  index: number;
  size: [number, number];
  url: string;
}

/** An `<iframe>`, as its parent sees it. */
export interface FrameSlot {
  id: string;
  key: FrameKey;
  /** Inside its border and padding. */
  inner: Box;
}

/** One frame's part of an observation, in its own viewport's coordinates. */
export interface FrameView {
  /** Names this load of the frame. */
  token: string;
  key: FrameKey;
  language?: string;
  controls: Control[];
  slots: FrameSlot[];
  partial: boolean;
  busy: boolean;
}

/** Where typed text is to go: all of the field, a range of it, or its present selection. */
export interface Placement {
  target: Target;
  range?: TextRange | 'all';
  was?: string;
}

export interface Placed {
  kind: 'line' | 'lines' | 'rich';
  /** Nothing is selected. */
  collapsed: boolean;
  /** The editor keeps its text elsewhere, so only its own shortcut can select all of it. */
  needsSelectAll: boolean;
}

export interface Aiming {
  target: Target;
  press: boolean;
  /** How often the pointer has been moved to show the target. */
  hovered?: number;
  /** Aims beside the target, for dropping the control with this id. */
  drop?: { edge: Edge; dragged: string };
}

/** A point to press, or one to hover over first because the target shows only then. */
export interface Aim {
  point: Point;
  hoverFirst?: boolean;
  /** The page was scrolled to get there. */
  scrolled?: boolean;
}

/** A DevTools protocol method and its parameters. */
export type Command = [string, Record<string, unknown>];

/** What the background asks of a frame's content script. Each may throw a `Refusal`. */
export interface FrameApi {
  observe(look: Look): FrameView;
  /** Rechecks a target, brings it into view and, for a press, guards it: see `settle`. */
  aim(request: Aiming): Promise<Aim>;
  /** Turns a point of a child frame into one of this frame, if nothing covers it. */
  relay(request: {
    slot: string;
    point: Point;
    press: boolean;
    scrolled?: boolean;
  }): Promise<Point>;
  /** Whether a move of the pointer has reached this frame since `aim`. */
  feelsPointer(): boolean;
  /** Lifts the guard. True if the input was about to reach something else, and was swallowed. */
  settle(): boolean;
  focus(target: Target): Promise<void>;
  /** Focuses a field, selects in it and guards it. */
  place(placement: Placement): Promise<Placed>;
  /** Gives lines to the focused editor as a paste, without touching the clipboard. */
  paste(text: string): void;
  /** The editor's own button for a list style, if it has one. */
  styleButton(request: { target: Target; style: TextStyle }): Target | undefined;
  /** Actions for which Chrome has no input event. */
  apply(action: ActionOf<'scroll' | 'choose' | 'set' | 'format'>): void;
  /** Input for a page that the debugger may not enter. */
  imitate(request: { commands: Command[]; origin: Point }): void;
  find(text: string): boolean;
  mark(marks: Mark[]): void;
}

export interface FrameRequest {
  id: number;
  method: keyof FrameApi;
  argument: unknown;
  /** If given, the frame refuses unless it is still this load. */
  token?: string;
  /** The `Date.now()` after which nobody waits for the answer. */
  expires: number;
}

export type FrameReply = { id: number } & (
  { answer: unknown } | { refusal: string; stale: boolean } | { fault: string }
);

/** Ids in a child frame read `<frame id>.<token>.<serial>`; the top frame's are bare serials. */
export const idPrefix = (frameId: number, token: string): string =>
  frameId === 0 ? '' : `${frameId}.${token}.`;

export const frameIdOf = (id: string): number => (id.includes('.') ? Number.parseInt(id) : 0);
