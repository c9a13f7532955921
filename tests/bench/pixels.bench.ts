// From a typed command to a click on a canvas, of which nothing is known but its pixels. Each round
// draws new labels, so that nothing that was read before can be used again.
import { startCanvas } from '../pixels/canvas.ts';
import { percentile } from '../support/percentile.ts';
import { buttonName } from './changing-page.ts';

const ROUNDS = 5;

const { product, page, open } = await startCanvas('text-and-icons', { density: 2 });

async function time(words: string): Promise<number> {
  const start: number = await page.evaluate(`
    addEventListener('mousedown', () => (window.landed = performance.now()), { once: true }),
    performance.now()`);
  const { status, message } = await product.say(words);
  if (status !== 'delivered') throw new Error(`“${words}” ended ${status}: ${message}`);
  return (await page.evaluate<number>('landed')) - start;
}

async function measure(what: string, prepare: (round: number) => Promise<string>) {
  const times: number[] = [];
  for (let round = 0; round <= ROUNDS; round++) times.push(await time(await prepare(round)));
  const [first, ...rest] = times.map(Math.round);
  return {
    what,
    'first ms': first,
    'median ms': percentile(rest, 50),
    'worst ms': Math.max(...rest),
  };
}

const labelled = (count: number) => async (round: number) => {
  await open('diagram');
  const labels = Array.from({ length: count }, (_, at) => ({
    text: buttonName(1000 * count + 100 * round + at),
    box: [10 + (at % 4) * 236, 10 + Math.floor(at / 4) * 38, 226, 30],
  }));
  labels[count >> 1].text = `Harbour ${round + 1}`;
  await page.evaluate(`things.splice(0, Infinity, ...${JSON.stringify(labels)}), draw()`);
  return `click harbour ${round + 1}`;
};

async function withIcons(round: number): Promise<string> {
  await open('paint');
  await page.evaluate(`things.forEach((thing) => (thing.size = ${20 + round})), draw()`);
  return 'click the scissors';
}

console.table([
  await measure('One of 12 labels; the first starts the models', labelled(12)),
  await measure('One of 60 labels', labelled(60)),
  await measure('One of 6 icons; the first loads that model', withIcons),
]);
await product.close();
