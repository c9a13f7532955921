import { en } from 'chrono-node';
import { z } from 'zod';
import { wordsOf } from '#contract';

export interface WeatherSource {
  enabled: boolean;
  place?: string;
  unit: 'celsius' | 'fahrenheit';
  placesUrl: string;
  forecastUrl: string;
}

const Place = z.object({
  name: z.string(),
  latitude: z.number(),
  longitude: z.number(),
  admin1: z.string().optional(),
  country: z.string().optional(),
});
/** With no match, `results` is left out. */
const Places = z.object({ results: z.array(Place).default([]) });

const daily = z.array(
  z
    .number()
    .nullable()
    .transform((value) => value ?? undefined),
);
const Forecast = z.object({
  current: z.object({ temperature_2m: z.number(), weather_code: z.number() }),
  daily: z.object({
    time: z.array(z.iso.date()),
    weather_code: daily,
    temperature_2m_min: daily,
    temperature_2m_max: daily,
    precipitation_probability_max: daily,
  }),
});

/** The WMO's codes, each range by its first. */
const SKIES = Object.entries({
  0: 'clear',
  2: 'partly cloudy',
  3: 'overcast',
  45: 'fog',
  51: 'drizzle',
  56: 'freezing drizzle',
  61: 'rain',
  66: 'freezing rain',
  71: 'snow',
  80: 'showers',
  85: 'snow showers',
  95: 'thunderstorms',
});
const skyOf = (code: number): string => SKIES.findLast(([first]) => code >= Number(first))![1];

const PATIENCE_MS = 10_000;

/** `rest` is what followed "the weather": a place, a day, both or neither. */
export async function weatherFor(
  rest: string,
  source: WeatherSource,
  now: Date,
  signal: AbortSignal,
): Promise<string> {
  if (!source.enabled) {
    throw new Error('Weather is off. With weather.enabled set, the place is sent to Open-Meteo.');
  }
  const [day] = en.casual.parse(rest, now, { forwardDate: true });
  const undated = day
    ? rest.replace(new RegExp(`(\\b(for|on|right) )?${RegExp.escape(day.text)}`), '')
    : rest;
  const named = /\b(?:in|at|for) (.+)/i.exec(undated)?.[1]?.trim() || source.place;
  if (!named) throw new Error('Name a place, or set weather.place.');

  const place = await findPlace(named, source, signal);
  const { current, daily: days } = await get(source.forecastUrl, Forecast, signal, {
    latitude: String(place.latitude),
    longitude: String(place.longitude),
    current: Object.keys(Forecast.shape.current.shape).join(),
    daily: Object.keys(Forecast.shape.daily.shape).slice(1).join(),
    temperature_unit: source.unit,
    timezone: 'auto',
    forecast_days: '16',
  });

  const date = day?.date().toLocaleDateString('sv');
  const at = !date || date === now.toLocaleDateString('sv') ? 0 : days.time.indexOf(date);
  const [code, low, high] = [
    days.weather_code,
    days.temperature_2m_min,
    days.temperature_2m_max,
  ].map((each) => each[at]);
  if (code === undefined || low === undefined || high === undefined)
    throw new Error('Open-Meteo has no forecast for that day.');

  const degrees = (value: number): string =>
    `${Math.round(value)} °${source.unit[0]!.toUpperCase()}`;
  const chance = days.precipitation_probability_max[at];
  const wet = chance === undefined ? '' : `, with a ${chance}% chance of rain or snow`;
  const present =
    at === 0 ? `${degrees(current.temperature_2m)} and ${skyOf(current.weather_code)} now. ` : '';
  const when = at === 0 ? 'Today' : day!.date().toLocaleDateString('en', { weekday: 'long' });
  const where = [place.name, place.country].filter(Boolean).join(', ');
  return `${where}: ${present}${when} ${skyOf(code)}, ${degrees(low)} to ${degrees(high)}${wet}. From Open-Meteo.`;
}

/** In "Paris, Texas" only the first part is searched for, and the rest picks among the matches. */
async function findPlace(named: string, { placesUrl }: WeatherSource, signal: AbortSignal) {
  const [name = '', ...region] = named.split(',');
  const { results } = await get(placesUrl, Places, signal, { name: name.trim(), count: '20' });
  const place = results.find(({ admin1 = '', country = '' }) =>
    wordsOf(region.join()).every((word) => wordsOf(`${admin1} ${country}`).includes(word)),
  );
  if (!place) throw new Error(`Open-Meteo knows no place called “${named}”.`);
  return place;
}

async function get<Body>(
  url: string,
  schema: z.ZodType<Body>,
  stop: AbortSignal,
  query: Record<string, string>,
): Promise<Body> {
  const signal = AbortSignal.any([stop, AbortSignal.timeout(PATIENCE_MS)]);
  const response = await fetch(`${url}?${new URLSearchParams(query)}`, { signal }).catch(
    (cause: unknown) => Promise.reject(new Error('Open-Meteo cannot be reached.', { cause })),
  );
  const [body] = await Promise.allSettled([response.json()]);
  const json = body.status === 'fulfilled' ? body.value : undefined;
  if (!response.ok) {
    const reason = z.object({ reason: z.string() }).safeParse(json).data?.reason;
    throw new Error(`Open-Meteo answered ${response.status}${reason ? `: ${reason}` : '.'}`);
  }
  const { data } = schema.safeParse(json);
  if (!data) throw new Error('Open-Meteo’s answer could not be read.');
  return data;
}
