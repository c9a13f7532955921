import { en } from 'chrono-node';
import { wordsOf } from '#contract';

const keyOf = (name: string): string => wordsOf(name).join(' ');

/** The time here, or in a city that names a time zone. */
export function timeIn(place: string | undefined, now: Date): string {
  const at = (timeZone?: string): string =>
    now.toLocaleTimeString('en', { timeStyle: 'short', timeZone });
  if (place === undefined) return `It is ${at()}.`;
  const zone = ['UTC', ...Intl.supportedValuesOf('timeZone')].find(
    (name) => keyOf(name.split('/').at(-1)!) === keyOf(place),
  );
  if (!zone) throw new Error(`No time zone is named after “${place}”. Try a capital near it.`);
  const day = now.toLocaleDateString('en', { weekday: 'long', timeZone: zone });
  return `It is ${at(zone)} on ${day} in ${place}.`;
}

/** Nothing if the words are no date: "what day is bin day" is not for the calendar. */
export function dateOf(when: string, now: Date): string | undefined {
  const words = when.replace(/^(on|the) /i, '').replace(/ on$/i, '');
  const [found] = en.casual.parse(words, now, { forwardDate: true });
  if (found?.text !== words) return undefined;
  return `${found.date().toLocaleDateString('en', { dateStyle: 'full' })}.`;
}
