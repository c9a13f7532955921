// Memory and processor time of all of Sayso's processes, idle and listening to silence. Linux only.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { descendantsOf } from '../runtime/counter.ts';
import { speaker } from '../speech/sound.ts';
import { startRoom } from '../voice/room.ts';

const SECONDS = 20;
/** V8 tidies its heap once, soon after work ends. */
const SETTLE_MS = 12_000;

const speech = await speaker('ljspeech')('put Oslo in the shipping city, then save');
const room = await startRoom();
const { pid } = await room.api.status();
const processes = [{ pid, command: 'runtime' }, ...descendantsOf(pid)].filter(
  ({ command }) => !command.startsWith('/bin/sh'),
);
const read = (of: number, file: string): string => readFileSync(`/proc/${of}/${file}`, 'utf8');

const nanosecondsOf = (of: number): number =>
  readdirSync(`/proc/${of}/task`).reduce(
    (sum, thread) => sum + parseInt(read(of, `task/${thread}/schedstat`)),
    0,
  );

const megabytesOf = (of: number, kind: 'Rss' | 'Pss'): number =>
  (Number(new RegExp(`^${kind}: +(\\d+)`, 'm').exec(read(of, 'smaps_rollup'))[1]) * 1024) / 1e6;

async function percentsOfACore(): Promise<number[]> {
  await sleep(SETTLE_MS);
  const before = processes.map((each) => nanosecondsOf(each.pid));
  await sleep(SECONDS * 1000);
  return processes.map((each, at) => (nanosecondsOf(each.pid) - before[at]) / SECONDS / 1e7);
}

await room.api.voice({ order: 'talk' });
await room.play(speech);
await room.api.voice({ order: 'talk' });
const idle = await percentsOfACore();
await room.api.voice({ order: 'listen' });
const listening = await percentsOfACore();

const columns = {
  'resident MB': processes.map((each) => megabytesOf(each.pid, 'Rss')),
  'MB, sharing counted once': processes.map((each) => megabytesOf(each.pid, 'Pss')),
  'idle, % of a core': idle,
  'hands-free, % of a core': listening,
};
await room.close();

const rowOf = (name: string, pick: (column: number[]) => number) => ({
  name,
  ...Object.fromEntries(
    Object.entries(columns).map(([title, column]) => [title, Number(pick(column).toFixed(2))]),
  ),
});
console.table([
  ...processes.map(({ command }, at) =>
    rowOf(/nats-server|[\w-]+(?=\.js)/.exec(command)?.[0] ?? command, (column) => column[at]),
  ),
  rowOf('all', (column) => column.reduce((sum, value) => sum + value)),
]);
