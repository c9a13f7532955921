import { z } from 'zod';
import { Action } from './action.ts';
import { Box, TextRange, TextStyle, Window } from './observation.ts';

/** The effect that would prove an action worked. `id` names a control. */
export const Expectation = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('state'),
    id: z.string(),
    state: z.enum(['checked', 'expanded', 'selected', 'focused']),
    is: z.boolean(),
  }),
  /** `loosely` allows the field its own punctuation and spacing, as input masks add. */
  z.object({ kind: z.literal('text'), id: z.string(), is: z.string(), loosely: z.boolean() }),
  z.object({ kind: z.literal('selection'), id: z.string(), is: TextRange }),
  z.object({
    kind: z.literal('styled'),
    id: z.string(),
    range: TextRange,
    style: TextStyle,
    is: z.boolean(),
  }),
  z.object({ kind: z.literal('number'), id: z.string(), is: z.number() }),
  z.object({ kind: z.literal('date'), id: z.string(), is: z.iso.date() }),
  z.object({ kind: z.literal('chosen'), id: z.string(), option: z.string(), is: z.boolean() }),
  z.object({ kind: z.literal('sorted'), id: z.string(), is: z.enum(['ascending', 'descending']) }),
  z.object({ kind: z.literal('scrolled'), id: z.string(), x: z.number(), y: z.number() }),
  /** Its value becomes another. */
  z.object({ kind: z.literal('changed'), id: z.string() }),
  z.object({ kind: z.literal('gone'), id: z.string() }),
  /** Any effect that belongs to this control: its state, what it opens, closes or leads to. */
  z.object({ kind: z.literal('reaction'), id: z.string() }),
  /** The same, or what keys do: the focus, the caret or the value moved. */
  z.object({ kind: z.literal('keyed'), id: z.string().optional() }),
  /** Something whose label holds the text comes into reach. */
  z.object({ kind: z.literal('appears'), text: z.string(), as: z.enum(['option', 'anything']) }),
  z.object({ kind: z.literal('navigated') }),
  z.object({
    kind: z.literal('tab'),
    tab: z.string().optional(),
    is: z.enum(['active', 'closed']),
  }),
  z.object({ kind: z.literal('zoomed'), factor: z.number() }),
  z.object({ kind: z.literal('app'), app: z.string(), is: z.enum(['active', 'closed']) }),
  z.object({
    kind: z.literal('window'),
    window: z.string(),
    is: z.union([Window.shape.state, z.enum(['active', 'closed']), Box]),
  }),
  /** A window with this in its title comes to the front. */
  z.object({ kind: z.literal('titled'), text: z.string() }),
  /** Another window, a dialog or a field comes up, which may take a while. */
  z.object({ kind: z.literal('opens'), id: z.string() }),
  /** A one-line field gets the focus, `besides` the one that had it. */
  z.object({ kind: z.literal('prompt'), besides: z.string().optional() }),
  /** Nothing observable is expected. */
  z.object({ kind: z.literal('nothing') }),
]);
export type Expectation = z.infer<typeof Expectation>;

/**
 * One action on the way to a step's goal. Choosing from a custom list, for one, is a move that
 * opens it, perhaps one that filters it, and one that finishes by clicking the option.
 */
export const Move = z.object({
  purpose: z.enum(['open', 'search', 'approach', 'retreat', 'finish']),
  action: Action,
  expect: Expectation,
  /** For the user, in the imperative: "tick “Product news”". */
  summary: z.string(),
  /** The control that the step is about, where the action works on a part of it. */
  subject: z.string().optional(),
  /** The value or scroll position before this move, for the moves that follow it. */
  from: z.number().optional(),
  /** The text or choice before this move, so that it can be put back. */
  was: z.string().optional(),
  /** The text that the subject is to hold in the end, where that may take several moves. */
  aim: z.string().optional(),
  /** Where the caret is to be left in the end. */
  caret: TextRange.optional(),
  /** It is not the last move, and yet it changes something, so review comes before it. */
  commits: z.boolean().optional(),
  /** How the step ends, once this move has tidied up after it. */
  ending: z.object({ message: z.string(), done: z.boolean() }).optional(),
  /** Which of the step's readings this move follows. */
  reading: z.int().optional(),
  /**
   * For a consequential action, whether the user `named` this very control or it was `inferred`.
   * For any action, that its target was only `guessed`.
   */
  risk: z.enum(['named', 'inferred', 'guessed']).optional(),
});
export type Move = z.infer<typeof Move>;

/** How one control fared in grounding. */
export const Candidate = z.object({
  id: z.string(),
  label: z.string(),
  score: z.number(),
  why: z.string(),
});
export type Candidate = z.infer<typeof Candidate>;
