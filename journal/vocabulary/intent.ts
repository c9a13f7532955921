import { z } from 'zod';
import { Chord, Edge } from './action.ts';
import { Call } from './call.ts';
import { DESKTOP_INTENTS } from './desktop-intent.ts';
import { intent } from './intent-kind.ts';
import { LetterCase, TEXT_INTENTS } from './text-intent.ts';

/** Words that describe a control. Grounding finds it. */
const target = z.string();

export const Direction = z.enum(['up', 'down', 'left', 'right']);
export type Direction = z.infer<typeof Direction>;

/** What the words ask for. */
export const Intent = z.discriminatedUnion('kind', [
  /** Only `click` insists on a click; the other verbs are content with the state they name. */
  intent('click', {
    target,
    verb: z.enum(['click', 'open', 'choose', 'go']),
    gesture: z.enum(['single', 'double', 'right']),
  }),
  intent('focus', { target }),
  intent('hover', { target }),
  intent('drag', { target, onto: target, edge: Edge.optional() }),
  /** Without `on`, to the other state. */
  intent('toggle', { target, on: z.boolean().optional() }),
  intent('expand', { target, open: z.boolean() }),
  intent('dismiss', { target }),
  intent('submit', {}),

  /**
   * `imply` has no verb at all ("city Oslo"), so both field and value must be beyond doubt.
   * `guess` has one that is not known ("reschedule the start to Friday"), and needs "confirm".
   */
  intent('set', {
    target: target.optional(),
    value: z.string(),
    quoted: z.boolean(),
    verb: z.enum(['set', 'type', 'choose', 'add', 'remove', 'imply', 'guess']),
  }),
  /** `by` is an amount in words. */
  intent('adjust', { target, up: z.boolean(), by: z.string().optional(), fully: z.boolean() }),
  intent('clear', { target }),
  intent('copy', { target, onto: target }),
  intent('recase', { target, to: LetterCase }),
  intent('sort', { words: z.string() }),
  intent('search', { query: z.string(), where: z.enum(['site', 'web']) }),

  /** `certain` is false where the key's name could also be a button's. */
  intent('press', { chords: z.array(Chord).min(1), certain: z.boolean() }),
  intent('scroll', {
    target: target.optional(),
    direction: Direction,
    /** In screenfuls. */
    by: z.union([z.number(), z.literal('end')]),
  }),
  intent('reveal', { target }),

  intent('navigate', { url: z.string(), newTab: z.boolean() }),
  intent('history', { go: z.enum(['back', 'forward', 'reload']) }),
  intent('newTab', {}),
  intent('tab', { go: z.enum(['switch', 'close']), which: z.string() }),
  intent('zoom', { to: z.union([z.enum(['in', 'out']), z.number()]) }),
  intent('find', { text: z.string() }),

  intent('list', { target }),
  intent('read', { target }),

  /** Words with no known verb. If they may be `chatter`, or some were left out, only a `whole` label will do. */
  intent('loose', { words: z.string(), chatter: z.boolean(), whole: z.boolean().optional() }),

  /** A capability's step that needs no screen. */
  intent('call', { call: Call }),

  ...TEXT_INTENTS,
  ...DESKTOP_INTENTS,
]);
export type Intent = z.infer<typeof Intent>;
export type IntentOf<Kind extends Intent['kind']> = Extract<Intent, { kind: Kind }>;
