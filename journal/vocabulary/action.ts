import { z } from 'zod';
import { Call } from './call.ts';
import { Point } from './mode.ts';
import { Box, Role, TextRange, TextStyle } from './observation.ts';

/** A control as it was observed. The Surface refuses if it is no longer that control. */
export const Target = z.object({
  id: z.string(),
  role: Role,
  name: z.string(),
  /** The name of the row that held it: a virtual list reuses elements for other records. */
  row: z.string().optional(),
});
export type Target = z.infer<typeof Target>;

export const Chord = z.object({
  /** A `KeyboardEvent.key` value: "Enter", "ArrowDown", "a", " ". */
  key: z.string(),
  /** `primary` is Command on macOS and Control elsewhere. */
  modifiers: z.array(z.enum(['primary', 'control', 'alt', 'shift', 'meta'])),
});
export type Chord = z.infer<typeof Chord>;

/** Which side of its neighbour something is dropped on, in a list that can be reordered. */
export const Edge = z.enum(['before', 'after']);
export type Edge = z.infer<typeof Edge>;

/** One piece of input. Anything that takes several is composed above the Surface. */
export const Action = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('click'),
    target: Target,
    gesture: z.enum(['single', 'double', 'right']),
  }),
  z.object({ kind: z.literal('hover'), target: Target }),
  z.object({ kind: z.literal('drag'), target: Target, onto: Target, edge: Edge.optional() }),
  /** Clicks at a point in the terms of `Box`. With `from`, drags from there to it instead. */
  z.object({
    kind: z.literal('point'),
    at: Point,
    gesture: z.enum(['single', 'double', 'right']),
    from: Point.optional(),
    /** The place was found in a photograph of the window, so nothing else may lie over it. */
    inWindow: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('focus'), target: Target }),
  /** Focuses the target, then presses the keys. Without one they go to the window. */
  z.object({ kind: z.literal('press'), target: Target.optional(), chords: z.array(Chord) }),
  /** Scrolls to an absolute position, at once. */
  z.object({ kind: z.literal('scroll'), target: Target, x: z.number(), y: z.number() }),

  /** Focuses the target and replaces all its text. Focus stays there; nothing is submitted. */
  z.object({ kind: z.literal('fill'), target: Target, text: z.string() }),
  /** Replaces a range, if it still reads `was`; without a range, the selection. */
  z.object({
    kind: z.literal('edit'),
    target: Target,
    range: TextRange.optional(),
    was: z.string().optional(),
    text: z.string(),
  }),
  z.object({ kind: z.literal('select'), target: Target, range: TextRange }),
  /** Selects a range and toggles a style on it with the editor's own command. */
  z.object({ kind: z.literal('format'), target: Target, range: TextRange, style: TextStyle }),
  /** Makes exactly these of a control's `options` the chosen ones. */
  z.object({ kind: z.literal('choose'), target: Target, options: z.array(z.string()) }),
  /** Gives a `settable` control a number, or an ISO date or time. */
  z.object({ kind: z.literal('set'), target: Target, value: z.string() }),

  z.object({ kind: z.literal('navigate'), url: z.string() }),
  z.object({ kind: z.literal('history'), go: z.enum(['back', 'forward', 'reload']) }),
  z.object({ kind: z.literal('tab'), go: z.enum(['switch', 'close']), tab: z.string() }),
  z.object({ kind: z.literal('newTab'), url: z.string().optional() }),
  z.object({ kind: z.literal('zoom'), factor: z.number() }),
  /** Selects the next occurrence of the text and scrolls to it; refused if there is none. */
  z.object({ kind: z.literal('find'), text: z.string() }),

  z.object({ kind: z.literal('app'), go: z.enum(['open', 'quit']), app: z.string() }),
  z.object({
    kind: z.literal('window'),
    go: z.enum(['focus', 'minimise', 'maximise', 'restore', 'close']),
    window: z.string(),
  }),
  /** Opens a `file:` address in the file manager. */
  z.object({ kind: z.literal('folder'), url: z.string() }),
  z.object({ kind: z.literal('placeWindow'), window: z.string(), box: Box }),

  z.object({ kind: z.literal('call'), call: Call }),
]);
export type Action = z.infer<typeof Action>;
export type ActionOf<Kind extends Action['kind']> = Extract<Action, { kind: Kind }>;
