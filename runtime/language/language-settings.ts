import { z } from 'zod';
import type { ModelName } from '../models/catalogue.ts';

const LOCAL_MODELS = [
  'smollm2-1.7b',
  'smollm2-360m',
  'smollm2-135m',
] as const satisfies ModelName[];

const address = z.url({ protocol: /^https?$/ });

export const LanguageSettings = z.strictObject({
  /** Choosing `local` is the user's consent to its download. */
  use: z.enum(['none', 'local', 'server']).default('none'),
  local: z.enum(LOCAL_MODELS).default('smollm2-1.7b'),
  server: z.strictObject({ url: address.optional(), model: z.string().optional() }).prefault({}),
  /** Who picks among typed options, as each step of a goal does. */
  chooser: z.enum(['model', 'jev']).default('model'),
  jevUrl: address.default('https://api.typesafe.ai'),
});
export type LanguageSettings = z.infer<typeof LanguageSettings>;

export const WeatherSettings = z.strictObject({
  /** Each question then sends the name of a place to Open-Meteo. */
  enabled: z.boolean().default(false),
  /** For a question that names none. */
  place: z.string().optional(),
  unit: z.enum(['celsius', 'fahrenheit']).default('celsius'),
  placesUrl: address.default('https://geocoding-api.open-meteo.com/v1/search'),
  forecastUrl: address.default('https://api.open-meteo.com/v1/forecast'),
});
