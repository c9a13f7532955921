import type { Observation } from '#vocabulary';

export type Screen = Pick<Observation, 'title' | 'url'>;

/** A page without its query, or the app that a window's title ends in. */
export function placeOf({ title, url }: Screen): string {
  const address = url ? URL.parse(url) : null;
  return address ? `${address.host}${address.pathname}` : title.split(/ [-–—] /).at(-1)!;
}

export const isSameSite = (a = '', b = ''): boolean => a.split('/')[0] === b.split('/')[0];
