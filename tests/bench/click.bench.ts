// From a typed command to the click landing, against Playwright's getByRole().click() on the same
// page in the same run. The page itself notes when each click lands.
// Arguments: the sizes of page, in elements.
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../support/percentile.ts';
import { startProduct } from '../support/product.ts';
import { buttonName, recordsIn, serveChangingPages } from './changing-page.ts';
import { now } from './measure.ts';

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [20, 2000, 20_000];
const ROUNDS = 20;
const LOADS = 5;
/** A person takes at least this long to see a page and speak. */
const AFTER_LOAD_MS = 500;
const RECORDS_IN_VIEW = 20;

const origin = await serveChangingPages();
const product = await startProduct();
const page = await product.openBrowser();

const contenders = {
  async sayso(name: string) {
    const { status, message } = await product.say(`click ${name}`);
    if (status !== 'verified') throw new Error(`“${name}” ended ${status}: ${message}`);
  },
  playwright: (name: string) => page.getByRole('button', { name, exact: true }).click(),
};
type Contender = keyof typeof contenders;

/** How far the page's clock is ahead of ours, by the quickest of several readings. */
async function clockOffset(): Promise<number> {
  const readings = [];
  for (let left = 8; left > 0; left--) {
    const before = now();
    const theirs = await page.evaluate(() => performance.timeOrigin + performance.now());
    readings.push({ took: now() - before, offset: theirs - (before + now()) / 2 });
  }
  return readings.toSorted((a, b) => a.took - b.took)[0].offset;
}

async function timeClick(contender: Contender, record: number): Promise<number> {
  const name = buttonName(record);
  await page.evaluate('window.landed = undefined; scrollTo(0, 0)');
  await sleep(50);
  const start = now();
  await contenders[contender](name);
  const landed: { at: number; name: string } = await page.evaluate('landed');
  if (landed.name !== name) throw new Error(`${contender} clicked “${landed.name}” for “${name}”.`);
  return landed.at - (await clockOffset()) - start;
}

async function load(size: number): Promise<void> {
  await page.goto(`${origin}/${size}`);
  await sleep(AFTER_LOAD_MS);
}

/** The two take turns, so that both meet the same machine. */
async function compare(rounds: number, time: (who: Contender, round: number) => Promise<number>) {
  const times = { sayso: [] as number[], playwright: [] as number[] };
  for (let round = 0; round < rounds; round++) {
    for (const who of ['sayso', 'playwright'] as const) times[who].push(await time(who, round));
  }
  const [sayso, playwright] = [percentile(times.sayso, 50), percentile(times.playwright, 50)];
  const ratio = (sayso / playwright).toFixed(2);
  return `Sayso ${sayso.toFixed(1)} ms, Playwright ${playwright.toFixed(1)} ms, ratio ${ratio}`;
}

await load(20);
await compare(10, (who, round) => timeClick(who, round % 3));

for (const size of SIZES) {
  // The last record is the one that keeps being replaced.
  const records = recordsIn(size) - 1;
  const inView = (round: number) => (round * 7) % Math.min(records, RECORDS_IN_VIEW);
  const first = await compare(LOADS, async (who, round) => {
    await load(size);
    return timeClick(who, inView(round));
  });
  console.log(`${size} elements, first after load: ${first}`);
  const shown = await compare(ROUNDS, (who, round) => timeClick(who, inView(round)));
  console.log(`${size} elements, in view: ${shown}`);
  if (records <= RECORDS_IN_VIEW) continue;
  const anywhere = await compare(ROUNDS / 2, (who, round) =>
    timeClick(who, (round * 811 + 97) % records),
  );
  console.log(`${size} elements, off screen: ${anywhere}`);
}
await product.close();
