import { z } from 'zod';

/** The very control that a model chose for the `words` of a step. If it has changed, none is meant. */
export const Pin = z.object({
  words: z.string(),
  document: z.string(),
  id: z.string(),
  name: z.string(),
  row: z.string().optional(),
});
export type Pin = z.infer<typeof Pin>;

/** How a step stands to the goal. It is worked out from the user's words, never by the model. */
export const Warrant = z.object({
  /** The goal speaks of it. If not, it may do nothing consequential. */
  asked: z.boolean(),
  /** It waits for "confirm", whatever the review setting. */
  review: z.boolean(),
  /** What its field holds, and would lose. */
  replaces: z.string().optional(),
});
export type Warrant = z.infer<typeof Warrant>;

/** How the goal's own words ask for a change. Like a warrant, it is no model's opinion. */
export const Tie = z.object({
  /** The parts of the goal that it carries out. None, if it only saves what they changed. */
  parts: z.array(z.int()),
  /** What its field must show afterwards. */
  shows: z.string().optional(),
});
export type Tie = z.infer<typeof Tie>;

/** A step that was taken towards a goal. */
export const Attempt = z.object({
  said: z.string(),
  label: z.string(),
  /** The id of its control. */
  subject: z.string().optional(),
  /** It did more than bring something into view. */
  changes: z.boolean(),
  /** A checksum of the screen on which it was chosen. */
  screen: z.int(),
  tie: Tie.optional(),
});
export type Attempt = z.infer<typeof Attempt>;

export const Goal = z.object({
  text: z.string(),
  taken: z.array(Attempt),
  /** How often input has been sent for it. A step may take several. */
  actions: z.int(),
  /** Checksums of what the screen showed before the first change or the last press, which is no evidence. */
  known: z.array(z.int()),
});
export type Goal = z.infer<typeof Goal>;
