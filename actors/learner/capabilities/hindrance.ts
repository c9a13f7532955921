import { type Eyes, isAppCalled, lackInFront } from '#contract';
import type { Observation } from '#vocabulary';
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
  const url = screen?.url;
  try {
    if (needed.length > 0 || lackInFront(inFront, { url })) {
      const { apps = [], windows } = await surroundings.survey();
      const missing = needed.find((name) => !apps.some((app) => isAppCalled(app, name)));
      const lack = missing
        ? `${missing} is not installed.`
        : lackInFront(inFront, { url, apps, windows });
      if (lack) return lack;
    }
    for (const service of servicesOf(capability)) {
      await surroundings.observe({ service, reach: 'named', words: [], include: [] });
    }
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
