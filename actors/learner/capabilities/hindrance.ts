import { type Eyes, wordsOf } from '#contract';
import type { App, Observation } from '#vocabulary';
import type { Screen } from '../matching/place.ts';
import type { Capability } from './capability.ts';
import { servicesOf } from './lines.ts';

/** Where the learner finds out what is installed and running. */
export interface Surroundings extends Eyes {
  survey(): Promise<Pick<Observation, 'apps' | 'windows'>>;
}

/** Why a capability is hidden now, as a sentence. Nothing if it can be used. */
export async function hindranceTo(
  capability: Capability,
  screen: Screen | undefined,
  surroundings: Surroundings,
): Promise<string | undefined> {
  const { apps: needed, inFront } = capability;
  const host = URL.parse(screen?.url ?? '')?.hostname ?? '';
  const isSite = inFront.some((name) => `.${host}`.endsWith(`.${name.toLowerCase()}`));
  try {
    if (needed.length > 0 || (inFront.length > 0 && !isSite)) {
      const { apps = [], windows = [] } = await surroundings.survey();
      const missing = needed.find((name) => !apps.some((app) => isCalled(app, name)));
      if (missing) return `${missing} is not installed.`;
      const front = apps.find(({ id }) => id === windows.find(({ active }) => active)?.app);
      if (
        inFront.length > 0 &&
        !isSite &&
        !inFront.some((name) => front && isCalled(front, name))
      ) {
        return `It needs ${new Intl.ListFormat('en', { type: 'disjunction' }).format(inFront)} in front.`;
      }
    }
    for (const service of servicesOf(capability)) {
      await surroundings.observe({ service, reach: 'named', words: [], include: [] });
    }
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** "Premiere" names "Adobe Premiere Pro 2025". */
function isCalled({ id, name }: App, wanted: string): boolean {
  const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;
  return id === wanted || spaced(name).includes(spaced(wanted));
}
