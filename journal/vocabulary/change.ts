import { z } from 'zod';
import { TextRange, TextStyle, Window } from './observation.ts';

const change = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), document: z.string(), summary: z.string(), ...shape });

const between = <Value extends z.ZodType>(value: Value) => ({ was: value, is: value });

const id = z.string();

/** What one step did to the screen: enough to tell whether it still stands, and to reverse it. */
export const Change = z.discriminatedUnion('kind', [
  /** `lead` and `tail` are the text on either side, up to `CONTEXT` characters of each. */
  change('text', { id, ...between(z.string()), at: z.int(), lead: z.string(), tail: z.string() }),
  change('style', { id, range: TextRange, text: z.string(), style: TextStyle, is: z.boolean() }),
  /** A number, a date or a cell. */
  change('value', { id, ...between(z.string()) }),
  change('choice', { id, ...between(z.array(z.string())) }),
  /** `displaced` is the radio button or tab that gave way to this one. */
  change('state', {
    id,
    state: z.enum(['checked', 'expanded', 'selected']),
    is: z.boolean(),
    displaced: z.object({ id }).optional(),
  }),
  change('scroll', { id, ...between(z.tuple([z.number(), z.number()])) }),
  change('page', { tab: id.optional(), url: z.string(), went: z.enum(['back', 'forward']) }),
  change('zoom', between(z.number())),
  change('tab', between(z.object({ id }))),
  change('window', between(Window)),
  /** It cannot be taken back, or what it did is not known. */
  change('final', {}),
]);
export type Change = z.infer<typeof Change>;
export type ChangeOf<Kind extends Change['kind']> = Extract<Change, { kind: Kind }>;

/** How much of the text around a change must be untouched for it to be undone. */
export const CONTEXT = 40;

/** The newest last. Undoing a change moves its opposite to `undone`. */
export const History = z.object({ done: z.array(Change), undone: z.array(Change) });
export type History = z.infer<typeof History>;
