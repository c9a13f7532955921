import type { Finding } from '../finding.ts';
import type { Home } from '../home.ts';
import { checkModels } from '../models/check-models.ts';
import type { Settings } from '../settings.ts';
import { checkBrowser } from '../surfaces/browser/check-browser.ts';
import { checkVoice } from '../voice/check-voice.ts';
import { checkBus } from './check-bus.ts';
import { checkJournal } from './check-journal.ts';

export interface Examination {
  home: Home;
  settings: Settings;
  /** Also try the part for real, which may take seconds and open windows. */
  smoke: boolean;
}

/** What `sayso doctor` checks, in order. A check that throws has failed. */
export const CHECKS: Record<string, (examination: Examination) => Promise<Finding[]>> = {
  journal: checkJournal,
  bus: checkBus,
  models: checkModels,
  voice: checkVoice,
  browser: checkBrowser,
};
