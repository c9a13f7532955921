import type { Examination, Finding } from '../finding.ts';
import { checkModels } from '../models/check-models.ts';
import { checkBrowser } from '../surfaces/browser/check-browser.ts';
import { checkDesktop } from '../surfaces/check-desktop.ts';
import { checkVoice } from '../voice/check-voice.ts';
import { checkBus } from './check-bus.ts';
import { checkJournal } from './check-journal.ts';
import { checkRuntime } from './check-runtime.ts';

/** What `sayso doctor` checks, in order. A check that throws has failed. */
export const CHECKS: Record<string, (examination: Examination) => Promise<Finding[]>> = {
  runtime: checkRuntime,
  journal: checkJournal,
  bus: checkBus,
  desktop: checkDesktop,
  models: checkModels,
  voice: checkVoice,
  browser: checkBrowser,
};
