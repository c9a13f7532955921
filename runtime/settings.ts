import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { ReviewMode } from '#vocabulary';
import type { Home } from './home.ts';
import { LanguageSettings, WeatherSettings } from './language/language-settings.ts';
import { VoiceSettings } from './voice/voice-settings.ts';

export const Settings = z.strictObject({
  /** Off, Sayso hears, finds and answers, but sends no input. */
  control: z.boolean().default(true),
  review: ReviewMode.default('risky'),
  /** Tasks older than this are forgotten. */
  retentionDays: z.number().positive().default(30),
  /** Where a new journal's master key goes. With no keychain it is a file in any case. */
  keyPlace: z.enum(['keychain', 'file']).default('keychain'),
  /** What may be read from the screen's pixels, when a page or app describes nothing that fits. */
  screenAccess: z.enum(['off', 'text', 'text-and-icons']).default('off'),
  /** Where "take a note" writes. A relative path is within Sayso's home. */
  notesFile: z.string().min(1).default('notes.md'),
  /** The address of OBS's WebSocket server. Its password is the secret "obs". */
  obs: z.strictObject({ url: z.url({ protocol: /^wss?$/ }).optional() }).prefault({}),
  voice: VoiceSettings.prefault({}),
  language: LanguageSettings.prefault({}),
  weather: WeatherSettings.prefault({}),
  interface: z
    .strictObject({
      theme: z.enum(['system', 'light', 'dark']).default('system'),
      /** Opens the palette, written as Electron writes shortcuts. */
      paletteKeys: z
        .string()
        .regex(/^((Control|Alt|Shift|Meta)\+)+([A-Z\d]|Space|F\d\d?)$/, 'use modifiers and a key')
        .default('Control+Shift+Space'),
      /** The voice bar's orb stays on screen between commands, to be held with a pointer. */
      orb: z.boolean().default(false),
    })
    .prefault({}),
  research: z
    .strictObject({
      braveUrl: z
        .url({ protocol: /^https?$/ })
        .default('https://api.search.brave.com/res/v1/web/search'),
    })
    .prefault({}),
  bus: z
    .strictObject({
      /** Searched for nats-server after PATH, which often lacks them. */
      folders: z.array(z.string()).default(['/usr/sbin', '/usr/local/bin', '/opt/homebrew/bin']),
      /** Where nats-server is downloaded from, if it is not installed. */
      releases: z.url().default('https://github.com/nats-io/nats-server/releases/download'),
    })
    .prefault({}),
});
export type Settings = z.infer<typeof Settings>;

export const readSettings = (home: Home): Settings => readChecked(home.settings, Settings);

/** A missing or empty file gives the defaults. A mistake in it is an error, never a default. */
export function readChecked<Value>(file: string, schema: z.ZodType<Value>): Value {
  const parsed = schema.safeParse(readJson(file));
  if (parsed.success) return parsed.data;
  throw new Error(`${file} has a mistake (${problemsOf(parsed.error)}).`);
}

export const problemsOf = ({ issues }: z.ZodError): string =>
  issues
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');

function readJson(file: string): unknown {
  try {
    const text = existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : '';
    return JSON.parse(text.trim() || '{}');
  } catch (cause) {
    throw new Error(`${file} cannot be read as JSON (${(cause as Error).message}).`, { cause });
  }
}
