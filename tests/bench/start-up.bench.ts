// Start-up time and memory. HOST_NODE names the Node that launches Sayso, if not this one.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { descendantsOf, openCounter } from '../runtime/counter.ts';
import { percentile } from '../support/percentile.ts';
import { SAYSO, startProduct } from '../support/product.ts';
import { megabytesOf, timed } from './measure.ts';

const node = process.env.HOST_NODE ?? process.execPath;
const product = await startProduct();
const env = product.environment;

async function report(what: string, runs: number, measure: () => Promise<number>): Promise<void> {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await measure());
  console.log(`${what}: median ${percentile(times, 50).toFixed(0)} ms of ${runs}`);
}

const running =
  (...args: string[]) =>
  () =>
    timed(() => once(spawn(node, args, { env, stdio: 'ignore' }), 'exit'));

try {
  console.log(`Launched by Node ${execFileSync(node, ['-p', 'process.versions.node'])}`.trim());
  await report('an empty Node program', 21, running('-e', ''));
  await report('sayso status', 21, running(SAYSO, 'status'));
  await report('sayso do, to its answer', 21, running(SAYSO, 'do', 'stop'));

  await openCounter(product);
  for (let round = 0; round < 50; round++) await product.say('click Alpha');
  const { pid } = await product.status();
  console.log(`runtime after 50 commands: ${megabytesOf(pid)} MB resident`);
  for (const { pid: child, command } of descendantsOf(pid)) {
    const name = /(nats-server|[\w-]+(?=\.js))/.exec(command)?.[0];
    if (!command.startsWith('/bin/sh')) console.log(`  ${name}: ${megabytesOf(child)} MB`);
  }

  await product.run('quit');
  await report('sayso start, to ready', 7, async () => {
    const time = await timed(() =>
      once(spawn(node, [SAYSO, 'start', '--no-ui'], { env }).stdout, 'data'),
    );
    await product.run('quit');
    return time;
  });
} finally {
  await product.close();
}
