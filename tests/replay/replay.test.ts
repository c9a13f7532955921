import { writeFileSync } from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { stageBrowser } from '../../runtime/replay/adapters/browser.ts';
import { stageDesktop } from '../../runtime/replay/adapters/desktop.ts';
import { anonymise } from '../../runtime/replay/anonymise.ts';
import { readFixture, writeFixture } from '../../runtime/replay/fixture.ts';
import { inventPseudonyms, keysIn, replaceWords } from '../../runtime/replay/pseudonyms.ts';
import { eventsOf, recordingOf } from '../../runtime/replay/recording.ts';
import { firstDivergence } from '../../runtime/replay/replay.ts';
import { tellDivergence } from '../../runtime/replay/story.ts';
import { createUnderstudy } from '../../runtime/replay/understudy.ts';
import { update } from '../../runtime/replay/update.ts';
import { screen, tickingTask, typed, write } from '../support/events.ts';
import { scratchHome } from '../support/scratch.ts';

const understudy = await createUnderstudy();
const record = (turns) => recordingOf(write({ append() {} }, turns));

/** A task that ticks the first box, as today's actors would have recorded it. */
const ticking = async (names = ['Product news', 'Weekly digest']) =>
  structuredClone(await update(record(tickingTask(names)), understudy));

const numbers = await fc.sample(fc.noBias(fc.nat()), { seed: 1, numRuns: 997 });

function seededDraw() {
  let drawn = 0;
  return (bound) => numbers[drawn++ % numbers.length] % bound;
}

const disguise = (text, draw = seededDraw()) =>
  replaceWords(text, inventPseudonyms(keysIn(text), new Set(), draw));

const screensIn = (recording) =>
  eventsOf(recording).flatMap(({ observation }) => observation ?? []);
const diffOf = async (recording, understudies = [understudy]) =>
  tellDivergence(await firstDivergence(recording, understudies)).join('\n');

/** The two boxes have changed places, so grounding now finds the other. */
async function withNamesSwapped() {
  const recording = await ticking();
  const [, first, second] = screensIn(recording)[0].controls;
  [first.name, second.name] = [second.name, first.name];
  return recording;
}

test('a whole task replays', async () => {
  const recording = await ticking();
  expect(eventsOf(recording).at(-1)).toMatchObject({ type: 'task.ended', status: 'verified' });
  expect(await firstDivergence(recording, [understudy])).toBeUndefined();
});

test('an action without its intent diverges at the kernel', async () => {
  const recording = await ticking();
  recording.turns = recording.turns.filter(({ events }) => events[0].type !== 'action.intended');
  expect(await diffOf(recording, [])).toMatch(
    /at the kernel.*- action\.delivered.*\+ action\.intended/s,
  );
});

test('another target diverges at grounding, with the scores of both sides', async () => {
  expect(await diffOf(await withNamesSwapped())).toMatch(
    /at grounding.*- \S+target\.id: "c0".*\+ \S+target\.id: "c1".*Recorded:.*\d\.\d\d .*Today:.*\d\.\d\d /s,
  );
});

test('a verdict that the screen does not bear out diverges at the verifier', async () => {
  const recording = await ticking();
  screensIn(recording)[1].controls[1].checked = false;
  expect(await diffOf(recording)).toMatch(
    /at the verifier.*- outcome\.confirmed.*\+ outcome\.contradicted/s,
  );
});

test('a screen that the Chrome adapter would not accept diverges', async () => {
  const browser = await stageBrowser();
  onTestFinished(() => browser.close());
  const recording = await ticking();
  expect(await firstDivergence(recording, [browser.understudy])).toBeUndefined();
  screensIn(recording)[0].controls[1].box = 'nowhere';
  expect(await diffOf(recording, [browser.understudy])).toContain('+ actor.failed');
});

test('an action that the desktop adapter would now refuse diverges', async () => {
  const recording = await ticking();
  for (const seen of screensIn(recording)) seen.surface = 'desktop';
  expect(await firstDivergence(recording, [stageDesktop()])).toBeUndefined();
  screensIn(recording)[0].controls[1].disabled = true;
  expect(await diffOf(recording, [stageDesktop()])).toMatch(/\+ action\.refused.*is disabled/s);
});

test('updating to other input cuts the recording before that input', async () => {
  const updated = await update(await withNamesSwapped(), understudy);
  expect(eventsOf(updated).at(-1)).toMatchObject({ move: { action: { target: { id: 'c1' } } } });
  expect(await firstDivergence(updated, [understudy])).toBeUndefined();
});

test('an export has none of the names that were said or seen, and still replays', async () => {
  const original = await ticking(['Zoë O’Brien', 'maria.lopez@acme.example', '東京 4471902']);
  const { recordings, kept } = await anonymise([original], understudy, seededDraw());
  expect(kept).toEqual([]);
  expect(writeFixture(recordings)).not.toMatch(/\b(zo[eë]|brien|maria|lopez|acme|4471902)\b|東京/i);
  expect(await firstDivergence(recordings[0], [understudy])).toBeUndefined();
});

test('an export of a task that diverges still shows the divergence', async () => {
  const { recordings } = await anonymise([await withNamesSwapped()], understudy, seededDraw());
  expect(await diffOf(recordings[0])).toMatch(/at grounding.*\+ \S+target\.id: "c1"/s);
});

test('a word that begins another still does once both are replaced', () => {
  const [typedSoFar, option] = disguise('vil Vilnius').split(' ');
  expect(option.toLowerCase().slice(0, 3)).toBe(typedSoFar);
});

test('replacing words keeps the length of any text, and leaves none of its words', async () => {
  const draw = seededDraw();
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      const replaced = disguise(text, draw);
      expect(replaced).toHaveLength(text.length);
      expect(keysIn(replaced).filter((key) => keysIn(text).includes(key))).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a sign for several digits does not turn into another number of the text', () => {
  const draw = seededDraw();
  for (let round = 0; round < 100; round++) expect(disguise('① ㉛', draw)).not.toMatch(/1/);
});

test('any run of screens is read back from a fixture, also one saved on Windows', async () => {
  const file = path.join(scratchHome().root, 'fixture.json');
  const names = fc.array(fc.constantFrom('a', 'b', 'Zoë'), { maxLength: 8 });
  await fc.assert(
    fc.property(fc.array(fc.array(names, { maxLength: 3 }), { maxLength: 3 }), (tasks) => {
      const look = (seen) => [{ type: 'surface.observed', observation: screen(seen) }];
      const recordings = tasks.map((screens) => record([[typed('x')], ...screens.map(look)]));
      writeFileSync(file, `\uFEFF${writeFixture(recordings).replaceAll('\n', '\r\n')}`);
      expect(readFixture(file)).toEqual(recordings);
    }),
    { seed: 1 },
  );
});
