import { z } from 'zod';

/** A question that Sayso asked about some words, and the user's answer. */
export const Preference = z.object({
  said: z.string(),
  /** The labels of all that was offered. Among any others, the answer does not count. */
  offered: z.array(z.string()),
  chosen: z.string(),
});
export type Preference = z.infer<typeof Preference>;

/** One that is `offered` waits for "confirm". One that is only `noted`, or was `declined`, has no effect. */
export const Trust = z.enum(['noted', 'offered', 'sure', 'declined']);
export type Trust = z.infer<typeof Trust>;

/** One thing that Sayso was taught, or learned. */
export const Lesson = z.object({
  id: z.string(),
  kind: z.enum(['routine', 'rephrasing', 'answer', 'word', 'goal']),
  /** What the user says. `{value}` stands for any words. */
  phrase: z.string(),
  /** The commands that it stands for; for a `word`, its spelling. */
  means: z.array(z.string()),
  trust: Trust,
  /** The page or app where it was learned. */
  place: z.string().optional(),
  /** Words of the phrase that were not on screen then. Where one is, the screen is tried first. */
  yieldsTo: z.array(z.string()).default([]),
  preferences: z.array(Preference).default([]),
  /** The tasks that it was learned from. One that was imported has none. */
  sources: z.array(z.object({ task: z.string(), at: z.number() })),
  at: z.number(),
});
export type Lesson = z.infer<typeof Lesson>;

/** What the user asks of the learner. */
export const Teaching = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('define'), phrase: z.string(), command: z.string() }),
  /** Gives the last `count` commands a name. */
  z.object({ kind: z.literal('name'), phrase: z.string(), count: z.int() }),
  /** Trusts at once what the last command taught. */
  z.object({ kind: z.literal('keep') }),
  z.object({ kind: z.literal('unlearn'), phrase: z.string() }),
  z.object({ kind: z.literal('list') }),
]);
export type Teaching = z.infer<typeof Teaching>;
export type TeachingOf<Kind extends Teaching['kind']> = Extract<Teaching, { kind: Kind }>;
