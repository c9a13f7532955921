// Three real servers with TLS, two desktops and real speech workers, all on loopback.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { connect } from 'nats';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { clipsBy } from '../../scripts/voices/clip.ts';
import { addressIn } from '../../runtime/bus/address.ts';
import { startCluster } from '../support/cluster.ts';
import { tick } from '../support/events.ts';
import { createProduct, startProduct, until } from '../support/product.ts';
import { clicksOn, openCounter } from './counter.ts';

let cluster;
let desk;
let otherDesk;
let page;
let clip;
let onlooker;
const overheard = [];
const machines = [];

async function startWorker(kind) {
  const machine = createProduct({ env: cluster.env });
  machines.push(machine);
  const worker = machine.launch(['actor', kind]);
  await once(worker.stdout, 'data');
  return worker;
}

const noteOn = async (product, part) => (await product.status()).parts[part]?.note;

beforeAll(async () => {
  cluster = await startCluster(3);
  clip = await clipsBy('ljspeech')('check product news');
  desk = await startProduct({ env: cluster.env });
  otherDesk = await startProduct({ env: cluster.env });
  machines.push(desk, otherDesk);
  page = await openCounter(desk);
  onlooker = await connect(addressIn(cluster.env));
  onlooker.subscribe('>', { callback: (_, message) => void overheard.push(message) });
  await onlooker.flush();
});

afterAll(async () => {
  await onlooker?.close();
  await Promise.all(machines.map((machine) => machine.close()));
  await cluster.close();
});

test('others on the bus can neither read a command nor repeat or forge its order', async () => {
  expect(await desk.say('click Alpha')).toMatchObject({ status: 'verified' });
  const order = await until('the order', 30, () =>
    overheard.find(({ subject }) => subject.endsWith('executor.act')),
  );
  expect(overheard.map((message) => message.string()).join()).not.toMatch(/Alpha/i);

  const forged = {
    permit: '',
    order: { surface: 'browser', document: '', action: tick('Alpha').action },
  };
  await onlooker.request(order.subject, order.data, { timeout: 10_000 });
  const answer = await onlooker.request(order.subject, JSON.stringify({ body: forged }), {
    timeout: 10_000,
  });
  expect(answer.data).toHaveLength(0);
  expect(await clicksOn(page)).toHaveLength(1);
});

test('workers hear for both desktops, and each loss of one is survived', async () => {
  const workers = [await startWorker('speech'), await startWorker('speech')];
  const heard = { heard: expect.stringMatching(/product news/i) };
  expect(await desk.hear(clip)).toMatchObject({ ...heard, status: 'verified' });
  expect(await page.getByLabel('Product news').isChecked()).toBe(true);
  expect(await otherDesk.hear(clip)).toMatchObject({ ...heard, status: 'refused' });
  const desks = overheard
    .filter(({ subject }) => subject.includes('speech.hear'))
    .map(({ subject }) => subject.split('.')[1]);
  expect(new Set(desks).size).toBe(2);

  for (const [worker, note] of [
    [workers[0], 'A worker answers.'],
    [workers[1], 'No worker answers, so speech runs here.'],
  ]) {
    worker.kill('SIGKILL');
    await once(worker, 'exit');
    expect(await desk.hear(clip)).toMatchObject(heard);
    expect(await noteOn(desk, 'remote speech')).toBe(note);
  }
});

test('a recording whose worker dies does nothing', async () => {
  const worker = await startWorker('speech');
  await page.reload();
  overheard.length = 0;
  const wav = readFileSync(clip);
  const speaking = desk.launch(['do', '--audio', '-']);
  const complaint = text(speaking.stderr);
  speaking.stdin.write(wav.subarray(0, -1000));
  await until('the audio', 30, () =>
    overheard.some(({ subject }) => subject.includes('speech.hear')),
  );
  worker.kill('SIGKILL');
  await once(worker, 'exit');
  speaking.stdin.end(wav.subarray(-1000));
  expect(await complaint).toContain('nothing was done');
  expect(await page.getByLabel('Product news').isChecked()).toBe(false);
});

test('a worker compares meanings', async () => {
  await startWorker('meaning');
  await desk.run('do', '--dry-run', 'subscribe me to announcements');
  expect(await noteOn(desk, 'remote meaning')).toBe('A worker answers.');
});

test('a wrong password or an unknown certificate is refused, with no secret shown', async () => {
  const wrong = cluster.env.SAYSO_BUS_URL.replaceAll('sayso:', 'sayso:hunter2');
  for (const env of [
    { ...cluster.env, SAYSO_BUS_URL: wrong },
    { SAYSO_BUS_URL: cluster.env.SAYSO_BUS_URL },
  ]) {
    const machine = createProduct({ env });
    machines.push(machine);
    const { code, stderr } = await machine.run('start');
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/cannot be joined \((authorization|self-signed)/i),
    ]);
    expect(stderr).not.toMatch(/hunter2|word/);
  }
});

test('a lost node is left for another; with none, status says so and Stop still answers', async () => {
  const joined = await noteOn(desk, 'bus');
  await cluster.nodes.find(({ host }) => joined.includes(host)).kill();
  await until(
    'another node',
    30,
    async () =>
      (await noteOn(desk, 'bus'))?.startsWith('Joined') && (await noteOn(desk, 'bus')) !== joined,
  );
  expect(await desk.say('click Bravo')).toMatchObject({ status: 'verified' });

  await Promise.all(cluster.nodes.map(({ kill }) => kill()));
  await until('the loss', 30, async () => (await desk.status()).state === 'reconnecting');
  expect(await desk.say('stop')).toMatchObject({ status: 'stopped' });
});
