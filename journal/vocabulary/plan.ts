import { z } from 'zod';
import { Action } from './action.ts';
import { History } from './change.ts';
import { Goal, Pin, Warrant } from './goal.ts';
import { Intent } from './intent.ts';
import { Mode } from './mode.ts';
import { Box } from './observation.ts';
import { Via } from './via.ts';

/** One thing to do. The words may have several readings; the screen decides between them. */
export const Step = z.object({
  said: z.string(),
  /** Likeliest first. */
  readings: z.array(Intent).min(1),
  /** After a question: the controls, options, tabs or windows that the answer leaves. */
  among: z.array(z.string()).optional(),
  /** After "confirm": the very action that the user approved. */
  approved: Action.optional(),
  /** After "the other one": controls that are not meant. */
  except: z.array(z.string()).optional(),
  /** While numbers are shown: the words of the step that are one, and the controls that bear them. */
  numbered: z.array(z.object({ words: z.string(), id: z.string() })).optional(),
  via: Via.optional(),
  /** One of these apps or sites must be in front, which an earlier step may have changed. */
  inFront: z.array(z.string()).optional(),
  /** For a step that a model chose. */
  pin: Pin.optional(),
  warrant: Warrant.optional(),
});
export type Step = z.infer<typeof Step>;

/** Words still to be planned. Each `{name}` in them stands for a value, which is only ever text. */
export const Command = z.object({
  command: z.string(),
  values: z.array(z.object({ name: z.string(), text: z.string() })),
});
export type Command = z.infer<typeof Command>;

/** Words that stand for other commands, and those commands. */
export const Phrase = z.object({
  said: z.string(),
  via: Via,
  /** One of these apps or sites must be in front when it begins. */
  inFront: z.array(z.string()).optional(),
  lines: z.array(z.union([Command, Step])).min(1),
});
export type Phrase = z.infer<typeof Phrase>;

/** Something that a question offers. `key` is what `Step.among` holds. */
export const Offer = z.object({ key: z.string(), label: z.string(), box: Box.optional() });
export type Offer = z.infer<typeof Offer>;

/** What earlier utterances left for this one to refer to. */
export const Memory = z.object({
  /** The last control acted on: "it". */
  it: z.object({ document: z.string(), id: z.string() }).optional(),
  /** The last step carried out: "again", "the other one". */
  last: Step.optional(),
  /** What was changed: "undo that", "scratch that", "make that bold". */
  history: History.optional(),
  mode: Mode.optional(),
  /** What the phrasebook had for these words. */
  phrases: z.array(Phrase).optional(),
  /** A question or review that waits for its answer, and the steps that wait with it. */
  pending: z
    .object({
      kind: z.enum(['question', 'review']),
      document: z.string(),
      steps: z.array(Step).min(1),
      offers: z.array(Offer),
      goal: Goal.optional(),
    })
    .optional(),
});
export type Memory = z.infer<typeof Memory>;
