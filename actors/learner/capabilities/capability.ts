import { z } from 'zod';
import { MediaCommand, VolumeChange } from '#vocabulary';

const text = z.string().trim().min(1).max(2000);
const name = z.string().regex(/^\w+$/);
/** People write one item without a list around it. */
const several = <Item extends z.ZodType>(item: Item) =>
  z.union([z.array(item), item.transform((one) => [one])]);

const Parameter = z
  .union([z.enum(['text', 'words', 'number']), z.array(text).min(1)])
  .describe('text: all that follows. words: up to a "then". number. Or a list of choices.');
export type Parameter = z.infer<typeof Parameter>;

const step = <Kind extends string, Value extends z.ZodType>(
  kind: Kind,
  value: Value,
  about: string,
) => z.strictObject({ [kind]: value.describe(about) } as Record<Kind, Value>);

/** Each kind of step, by its key. */
export const STEPS = {
  say: step('say', text, 'Any Sayso command.'),
  keys: step(
    'keys',
    text,
    'A key or chord, such as "control shift K". "command" is Control on Linux.',
  ),
  url: step('url', text, 'Opens a web address in a new tab. Values are percent-encoded.'),
  read: step('read', text, 'Reads out what these words name on the screen. It must come last.'),
  media: step('media', MediaCommand, 'A command for the media player.'),
  volume: step(
    'volume',
    z.union([
      VolumeChange,
      z.number(),
      z
        .string()
        .regex(/^\{\w+\}$/, 'use up, down, mute, unmute, a {parameter} or a number with no quotes'),
    ]),
    'A change of the volume, or a percentage.',
  ),
  note: step('note', text, 'Adds a line to the notes file.'),
  obs: step('obs', z.string().regex(/^[A-Z]\w+$/), 'An obs-websocket 5 request.').extend({
    data: z.record(z.string(), z.json()).optional(),
  }),
  applescript: step(
    'applescript',
    z.string().min(1),
    'A script. It reads its values from "on run argv".',
  ).extend({
    arguments: several(text).optional(),
  }),
  shortcut: step('shortcut', z.string().regex(/^[^-]/), 'The name of a macOS Shortcut.').extend({
    input: text.optional(),
  }),
};

export const CapabilityStep = z.union(Object.values(STEPS));
export type CapabilityStep = z.infer<typeof CapabilityStep>;

export const Capability = z.strictObject({
  id: z
    .string()
    .regex(/^[\w.-]{1,80}$/, 'use up to 80 of a to z, 0 to 9, ".", "-" and "_"')
    .describe('Takes the place of a shipped capability of the same id.'),
  description: text,
  phrases: several(text)
    .pipe(z.array(text).min(1).max(40))
    .describe('Ways to say it. {name} stands for a parameter.'),
  parameters: z.record(name, Parameter).default({}),
  apps: several(text).default([]).describe('It is hidden unless all of these are installed.'),
  inFront: several(text)
    .default([])
    .describe('It is hidden unless one of these apps or sites is in front.'),
  yieldsTo: several(text)
    .default([])
    .describe('If a control on screen has one of these words, that is tried first.'),
  consequential: z.boolean().default(false).describe('It always waits for "confirm".'),
  steps: z.array(CapabilityStep).min(1).max(60),
});
export type Capability = z.infer<typeof Capability>;
export type CapabilityEntry = z.input<typeof Capability>;

export const MOST_CAPABILITIES = 2000;

export const CapabilityFile = z
  .strictObject({
    $schema: z.string().optional(),
    capabilities: z.array(Capability).max(MOST_CAPABILITIES).default([]),
    hide: several(text)
      .default([])
      .describe('The ids of shipped capabilities that you do not want.'),
  })
  .meta({ title: 'Sayso capabilities' });

/** What an editor needs to check the file. */
export const publishedSchema = (): object => z.toJSONSchema(CapabilityFile, { io: 'input' });
