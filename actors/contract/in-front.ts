import type { App, Observation } from '#vocabulary';
import { wordsOf } from './words.ts';

/** "Premiere" names "Adobe Premiere Pro 2025". */
export function isAppCalled({ id, name }: App, wanted: string): boolean {
  const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;
  return id === wanted || spaced(name).includes(spaced(wanted));
}

/** The sentence that asks for one of these apps or sites, unless one is in front. */
export function lackInFront(
  names: string[],
  { url = '', apps = [], windows = [] }: Pick<Observation, 'url' | 'apps' | 'windows'>,
): string | undefined {
  const host = `.${URL.parse(url)?.hostname ?? ''}`;
  const front = apps.find(({ id }) => id === windows.find(({ active }) => active)?.app);
  const isThere = (name: string) =>
    host.endsWith(`.${name.toLowerCase()}`) || (front && isAppCalled(front, name));
  return names.length === 0 || names.some(isThere)
    ? undefined
    : `It needs ${new Intl.ListFormat('en', { type: 'disjunction' }).format(names)} in front.`;
}
