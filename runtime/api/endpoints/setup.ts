import { statSync } from 'node:fs';
import open from 'open';
import { from, switchMap } from 'rxjs';
import { z } from 'zod';
import { filesOf, type ModelName, MODELS } from '../../models/catalogue.ts';
import { ensureModels } from '../../models/ensure-models.ts';
import { bytesOf } from '../../models/fetch-files.ts';
import LOCK from '../../models/models.lock.json' with { type: 'json' };
import { connectEveryday } from '../../surfaces/browser/connect-everyday.ts';
import { launchChrome } from '../../surfaces/browser/launch.ts';
import { call, feed, NO_INPUT } from '../web/endpoint.ts';
import type { Parts } from './parts.ts';
import { polled } from './polled.ts';

const NAMES = Object.keys(LOCK) as ModelName[];
const Permission = z.enum(['Accessibility', 'Microphone', 'ListenEvent', 'ScreenCapture']);

export function setupEndpoints({ api, home, ready }: Parts) {
  const originOf = async (): Promise<string> => new URL(await api.address({ once: false })).origin;

  return {
    models: feed(NO_INPUT, () => polled(400, () => NAMES.map(progressOf))),
    'models.fetch': call(z.object({ name: z.enum(NAMES) }), ({ name }) => ensureModels([name])),

    'browser.practise': call(NO_INPUT, async () => {
      const url = `${await originOf()}/?window=practice`;
      if (!(await api.status()).surfaces.includes('browser')) await launchChrome(home, { url });
      else await (await ready).surface.aside.openPage(url);
    }),
    /** Gives the folder that is then to be loaded as an unpacked extension. */
    'browser.connect': call(NO_INPUT, () => connectEveryday(home)),

    /** On macOS: opens a pane of Privacy & Security. */
    'permission.open': call(z.object({ permission: Permission }), async ({ permission }) => {
      await open(`x-apple.systempreferences:com.apple.preference.security?Privacy_${permission}`);
    }),
    /** What is to be drawn over the desktop: numbers, and the cells of the grid. */
    labels: feed(NO_INPUT, () => from(ready).pipe(switchMap(({ surface }) => surface.labels$))),
  };
}

/** Read from the disk, so that it shows a download whoever began it. */
function progressOf(name: ModelName) {
  const files = filesOf(name);
  const stat = (file: string) => statSync(file, { throwIfNoEntry: false });
  const parts = files.map(({ path }) => stat(path) ?? stat(`${path}.part`));
  return {
    name,
    needed: Object.values<string>(MODELS).includes(name),
    size: bytesOf(files),
    fetched: parts.reduce((sum, part) => sum + (part?.size ?? 0), 0),
    complete: files.every(({ path }) => stat(path)),
    fetching: files.some(({ path }) => stat(`${path}.lock`)),
  };
}
