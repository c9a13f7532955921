import { z } from 'zod';
import { intent } from './intent-kind.ts';
import { TextStyle } from './observation.ts';

export const LetterCase = z.enum(['upper', 'lower', 'title', 'sentence']);
export type LetterCase = z.infer<typeof LetterCase>;

export const TextUnit = z.enum(['character', 'word', 'sentence', 'line', 'paragraph']);
export type TextUnit = z.infer<typeof TextUnit>;

const edge = z.enum(['start', 'end']);
/** Counted from 1, or from -1 at the far end. */
const nth = z.int();

/** One way to point at text. */
export const Span = z.discriminatedUnion('kind', [
  intent('phrase', {
    words: z.string(),
    which: z.union([nth, z.enum(['every', 'next', 'previous'])]).optional(),
    /** The words that `next` and `previous` count from, in place of the caret. */
    beside: z.string().optional(),
  }),
  intent('stretch', { from: z.string(), to: z.string() }),
  /** The sentence, line or paragraph that has the words in it. */
  intent('holder', { unit: TextUnit, words: z.string() }),
  /** `last` may look back from the caret or from the end of the text. */
  intent('units', {
    unit: TextUnit,
    which: z.union([nth, z.enum(['this', 'next', 'previous', 'last'])]),
    count: z.int(),
  }),
  /** From the caret, or from beside some `words`, to an edge of its unit or of the text. */
  intent('rest', { unit: TextUnit.optional(), edge, words: z.string().optional() }),
  /** The selection, or else what Sayso last wrote. `unsaid`, it is only what was last formatted. */
  intent('that', { unsaid: z.boolean().optional() }),
  intent('all', {}),
]);
export type Span = z.infer<typeof Span>;
export type SpanOf<Kind extends Span['kind']> = Extract<Span, { kind: Kind }>;

export const Passage = z.object({
  /** The first that is found counts: "the second half" may be written there, or count halves. */
  spans: z.array(Span).min(1),
  within: Span.optional(),
  /** Words that describe the field. Without them it is the one with the caret. */
  field: z.string().optional(),
});
export type Passage = z.infer<typeof Passage>;

/** `quoted` text is written exactly: no word in it stands for punctuation. */
const wording = { text: z.string(), quoted: z.boolean() };

export const Operation = z.discriminatedUnion('kind', [
  intent('select', {}),
  intent('caret', { edge }),
  intent('clip', { cut: z.boolean() }),
  intent('delete', {}),
  intent('replace', wording),
  intent('insert', { ...wording, edge }),
  intent('enclose', { signs: z.enum(['""', '()', '[]']) }),
  intent('case', { to: LetterCase }),
  intent('style', { style: TextStyle, on: z.boolean() }),
  intent('correct', {}),
]);
export type Operation = z.infer<typeof Operation>;

export const TEXT_INTENTS = [
  /** `write` is any verb that may also begin a label; `dictation` has no verb, being in that mode. */
  intent('type', { ...wording, verb: z.enum(['type', 'write', 'spell', 'dictation']) }),
  /** `textual`: the words could not be meant for a button, a row or a list. */
  intent('edit', { operation: Operation, passage: Passage, textual: z.boolean() }),
  /** `scratch` passes over scrolling and clicks, to what was written before them. */
  intent('undo', { verb: z.enum(['undo', 'scratch', 'redo']) }),

  intent('dictate', {}),
  /** A `refresh` only keeps numbers that are showing up to date. */
  intent('numbers', { refresh: z.boolean() }),
  /** It covers the page or the display that is in use, unless a `display` is given, from 1. */
  intent('grid', { display: z.union([z.int(), z.literal('this')]).optional() }),
  /** Narrows the grid to some cells, each within the last, and does something at its middle. */
  intent('point', {
    cells: z.array(z.int()),
    act: z.enum(['single', 'double', 'right', 'grab', 'drop', 'back']).optional(),
  }),
  intent('leave', { mode: z.enum(['dictation', 'numbers', 'grid']) }),
] as const;
