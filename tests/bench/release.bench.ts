// From the release of the key to the click landing, with audio streamed at its own pace through
// `sayso do --audio -`. The baseline decodes the clip at the release, then Playwright clicks.
// Arguments: the number of rounds, of one command each, and how many to skip first.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { wordsOf } from '#contract';
import { VOICES } from '../../scripts/voices/clip.ts';
import { speaker } from '../speech/sound.ts';
import { percentile } from '../support/percentile.ts';
import { serve, startProduct, until } from '../support/product.ts';
import { now } from './measure.ts';
import { recordingOf, SETTLE_MS, speakTo } from './speaking.ts';
import { loadStockRecogniser } from './stock-recogniser.ts';

const NAMES = [
  'Save',
  'Export monthly report',
  'Download invoice',
  'Invite a colleague',
  'Help',
  'Add a signature',
  'Change password',
  'Show all folders',
  'New filter',
  'Manage storage',
  'Privacy policy',
  'Import contacts',
  'Choose a theme',
  'Check for updates',
];
const [ROUNDS = NAMES.length * VOICES.length, FIRST = 0] = process.argv.slice(2).map(Number);

const speakers = VOICES.map(speaker);
const rounds = [];
for (let round = FIRST; round < FIRST + ROUNDS; round++) {
  const name = NAMES[round % NAMES.length];
  rounds.push({ name, speech: await speakers[round % speakers.length](`click ${name}`) });
}

const stock = await loadStockRecogniser();
const product = await startProduct();
const page = await product.openBrowser();
await page.goto(
  `${(await serve(path.join(import.meta.dirname, '../voice/pages'))).origin}/mail.html`,
);

/** Each contender returns the time of the release. */
const sayso = async (sound: Float32Array, paced: boolean): Promise<number> =>
  (await speakTo(product, sound, paced)).released;

async function baseline(sound: Float32Array): Promise<number> {
  await sleep(SETTLE_MS);
  const released = now();
  const name = wordsOf(await stock(sound))
    .slice(1)
    .join(' ');
  await Promise.allSettled([page.getByRole('button', { name }).click({ timeout: 500 })]);
  return released;
}

const contenders: Record<string, (speech: Float32Array) => Promise<number>> = {
  'streamed, released 150 ms after the last word': (speech) =>
    sayso(recordingOf(speech, 150), true),
  'streamed, released at the last word': (speech) => sayso(recordingOf(speech, 0), true),
  'Sayso given the whole clip': (speech) => sayso(recordingOf(speech, 150), false),
  'stock recogniser, then Playwright': (speech) => baseline(recordingOf(speech, 150)),
};

await until(
  'a first click',
  30,
  async () => (await product.say('click Help')).status !== 'refused',
);
for (let left = 3; left > 0; left--) {
  await sayso(recordingOf(rounds[0].speech, 150), false);
  await baseline(recordingOf(rounds[0].speech, 150));
}

const times = Object.fromEntries(Object.keys(contenders).map((how) => [how, [] as number[]]));
for (const { name, speech } of rounds) {
  const row = [];
  for (const [how, contend] of Object.entries(contenders)) {
    await page.evaluate('clicks = []');
    const released = await contend(speech);
    const [click] = await page.evaluate('clicks');
    if (click?.name === name) times[how].push(click.at - released);
    row.push(click?.name === name ? Math.round(click.at - released) : (click?.name ?? '-'));
  }
  console.log(`${name}:`, ...row);
}
await product.close();

const reference = percentile(times['stock recogniser, then Playwright'], 50);
console.table(
  Object.entries(times).map(([how, landed]) => ({
    how,
    landed: `${landed.length} of ${ROUNDS}`,
    'p50 ms': Math.round(percentile(landed, 50)),
    'p95 ms': Math.round(percentile(landed, 95)),
    'of baseline': Number((percentile(landed, 50) / reference).toFixed(2)),
  })),
);
