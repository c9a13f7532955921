import type { App, Box, Folder, Window } from '#vocabulary';
import { absent, FIT, type Outcome, outcome, widen } from '../outcome.ts';
import type { Situation } from '../situation.ts';

/** What there is beyond the page or window in front. */
export interface Survey {
  windows: Window[];
  apps: App[];
  folders: Folder[];
  displays: Box[];
}

/** So that what is on screen wins by its whole name or hint, and loses by part of one. */
const UNCERTAIN = 0.88;

/** Grounds a reading among the desktop's apps and windows, first asking for a look that has them. */
export function surveying(
  { observation, reach }: Situation,
  certain: boolean,
  ground: (survey: Survey) => Outcome,
): Outcome {
  const { windows, apps = [], folders = [], displays = [], surface, framed } = observation;
  if (windows) {
    const found = ground({ windows, apps, folders, displays });
    // "The last line" is not the last of the windows.
    if (!certain && found.candidates[0]?.why.includes('by position'))
      return absent('No app or window has that name.');
    return certain ? found : { ...found, fit: found.fit * UNCERTAIN };
  }
  if (reach === 'named' && (framed || surface === 'desktop')) {
    return outcome(certain ? FIT.certain : UNCERTAIN, widen('everything'));
  }
  return absent('Sayso cannot reach the desktop from here.');
}
