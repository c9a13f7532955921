// Every file in tests/recorded is a regression test: see docs/journal.md.
import { globSync } from 'node:fs';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { stageBrowser } from '../../runtime/replay/adapters/browser.ts';
import { stageDesktop } from '../../runtime/replay/adapters/desktop.ts';
import { readFixture } from '../../runtime/replay/fixture.ts';
import { firstDivergence } from '../../runtime/replay/replay.ts';
import { tellDivergence } from '../../runtime/replay/story.ts';
import { createUnderstudy } from '../../runtime/replay/understudy.ts';

const folder = path.join(import.meta.dirname, '../recorded');
const browser = await stageBrowser();
const understudies = [await createUnderstudy(), browser.understudy, stageDesktop()];
afterAll(() => browser.close());

const ADVICE = 'If today’s decision is right, run `npm run recorded:update`.';

describe.for(globSync('*.json', { cwd: folder }).sort())('%s', (file) => {
  const recordings = readFixture(path.join(folder, file));
  test.for(recordings.map((each) => [each.turns[0].events[0].text, each]))(
    '%s',
    async ([, recording]) => {
      const beat = await firstDivergence(recording, understudies);
      if (beat) expect.fail([...tellDivergence(beat), ADVICE].join('\n'));
    },
  );
});
