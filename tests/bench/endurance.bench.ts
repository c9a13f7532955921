// npm run bench endurance [COMMANDS]: latency and memory through a long day on one page.
import { openCounter } from '../runtime/counter.ts';
import { percentile } from '../support/percentile.ts';
import { startProduct } from '../support/product.ts';
import { megabytesOf, timed } from './measure.ts';

const total = Number(process.argv[2]) || 10_000;
const REPORTS = 10;

const product = await startProduct();
try {
  const page = await openCounter(product);
  const { pid } = await product.status();
  console.log('commands  to click, median ms  to answer without input, median and p99 ms  MB');

  async function say(text: string, expected: string): Promise<void> {
    const { status, message } = await product.say(text);
    if (status !== expected) throw new Error(`"${text}" was ${status}: ${message}`);
  }

  for (let report = 1; report <= REPORTS; report++) {
    const [said, answers] = [[], []] as [number[], number[]];
    // A click is watched for 120 ms, so one command in twenty clicks and the rest need no input.
    for (let round = 0; round < total / REPORTS / 20; round++) {
      said.push(Date.now());
      await say('click Alpha', 'verified');
      for (let rest = 0; rest < 19; rest++)
        answers.push(await timed(() => say('uncheck Product news', 'verified')));
    }
    const clicks = await page.evaluate<{ at: number }[]>('clicks.splice(0)');
    if (clicks.length !== said.length) throw new Error('The page counted other clicks.');
    const toClick = percentile(
      clicks.map(({ at }, index) => at - said[index]!),
      50,
    );
    const toAnswer = [50, 99].map((rank) => percentile(answers, rank).toFixed(1));
    console.log([(report * total) / REPORTS, toClick, ...toAnswer, megabytesOf(pid)].join('\t'));
  }
} finally {
  await product.close();
}
