// npm run bench stop [TRIALS]: from "stop" being typed to the last key that the page receives.
import { createReadStream } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { apiOf } from '../../runtime/api/client.ts';
import { findHome } from '../../runtime/home.ts';
import { clipsBy } from '../../scripts/voices/clip.ts';
import { openCounter, pidOf } from '../runtime/counter.ts';
import { percentile } from '../support/percentile.ts';
import { startProduct } from '../support/product.ts';
import { within } from '../support/until.ts';

const trials = Number(process.argv[2]) || 100;
const PRESSES = 50;
const clip = await clipsBy('ljspeech')(
  'Type that the quarterly figures will be ready on Thursday, once the auditors have seen them.',
);
const product = await startProduct();
const api = apiOf(findHome(product.home));

const server = pidOf('nats-server');

let condition = '';

async function keepHearing(): Promise<void> {
  while (condition === 'during inference') await api.hear(createReadStream(clip), { dryRun: true });
}

try {
  const page = await openCounter(product);
  await product.say('stop');
  for (condition of ['idle', 'during inference', 'with the bus frozen']) {
    void keepHearing();
    const frozen = condition === 'with the bus frozen';
    const delays = [];
    for (let trial = 0; trial < trials; trial++) {
      const first = page.evaluate(
        "keys.length = 0; new Promise((go) => addEventListener('keydown', () => go(), { once: true }))",
      );
      const pressing = api.do({
        text: `press down ${PRESSES} times`,
        dryRun: false,
        at: Date.now(),
      });
      await within(10, first);
      if (frozen) process.kill(server, 'SIGSTOP');
      await sleep(trial % 10);
      const stopped = Date.now();
      await product.say('stop');
      // Long enough for input that Stop had missed to show.
      await sleep(60);
      if (frozen) process.kill(server, 'SIGCONT');
      await pressing;
      const keys = await page.evaluate<number[]>('keys');
      // If every key was in before Stop, the trial shows nothing.
      if (keys.length === PRESSES && keys.at(-1)! < stopped) continue;
      delays.push(Math.max(0, keys.at(-1)! - stopped));
    }
    const [median, p99, worst] = [50, 99, 100].map((rank) => percentile(delays, rank));
    console.log(
      `${condition}: median ${median} ms, p99 ${p99} ms, worst ${worst} ms of ${delays.length}`,
    );
  }
} finally {
  await product.close();
}
