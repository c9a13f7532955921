import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { connect } from 'nats';
import pino from 'pino';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { service } from '#contract';
import { busOver } from '../../runtime/bus/bus-over.ts';
import { inProcessTransport } from '../../runtime/bus/in-process.ts';
import { ownServer } from '../../runtime/bus/own-server.ts';
import { sealed } from '../../runtime/bus/sealed.ts';
import { createHealth } from '../../runtime/health.ts';
import { natsServer } from '../support/cluster.ts';
import { scratchHome } from '../support/scratch.ts';
import { until } from '../support/until.ts';

const echo = service('test.echo', z.string(), z.string());
const patient = () => AbortSignal.timeout(20_000);

async function startServer() {
  const states = [];
  const health = createHealth((_, { state }) => states.push(state));
  const home = scratchHome();
  const transport = await ownServer(natsServer(), { home, health, log: pino({ enabled: false }) });
  onTestFinished(() => transport.close());
  const pid = () => Number(execFileSync('pgrep', ['-P', String(process.pid), '-f', home.root]));
  return { transport, states, pid };
}

describe.for([
  ['in-process', async () => inProcessTransport()],
  ['nats', async () => (await startServer()).transport],
  ['sealed nats', async () => sealed((await startServer()).transport, 'open.')],
])('over %s', ([, open]) => {
  test('each request gets its own answer', async () => {
    const bus = busOver(await open());
    await bus.serve(echo, async (text) => `${text}!`);
    const texts = [
      '',
      'Zoë — 東京',
      'x'.repeat(2 ** 21),
      ...Array.from({ length: 50 }, (_, n) => `${n}`),
    ];
    const answers = await Promise.all(texts.map((text) => bus.ask(echo, text, patient())));
    expect(answers).toEqual(texts.map((text) => `${text}!`));
  });

  test('every failure is an error that names its cause', async () => {
    const bus = busOver(await open());
    const ask = (text, signal = patient()) => bus.ask(echo, text, signal);
    await expect(ask('anyone')).rejects.toThrow('No actor answers test.echo');

    const leaving = new AbortController();
    await bus.serve(echo, async (text) => {
      if (text === 'throw') throw new Error('It broke.');
      if (text === 'hang') return new Promise(() => leaving.abort());
      return 7;
    });
    await expect(ask('throw')).rejects.toThrow('It broke.');
    await expect(ask(7)).rejects.toThrow('A request for test.echo is not valid');
    await expect(ask('number')).rejects.toThrow('The answer to test.echo is not valid');
    await expect(ask('x'.repeat(2 ** 23))).rejects.toThrow("larger than the bus's limit");
    await expect(ask('hang', leaving.signal)).rejects.toThrow('given up');
  });
});

test('a request in flight when the server dies fails, and is not sent again', async () => {
  const { transport, states, pid } = await startServer();
  const bus = busOver(transport);
  const handler = vi.fn(async (text) => {
    if (text !== 'fatal') return text;
    process.kill(pid(), 'SIGKILL');
    return new Promise(() => {});
  });
  await bus.serve(echo, handler);

  await expect(bus.ask(echo, 'fatal', patient())).rejects.toThrow('The bus went down.');
  await until('a new server', 30, () => states.length === 4);
  expect(states).toEqual(['starting', 'ok', 'restarting', 'ok']);
  expect(await bus.ask(echo, 'next', patient())).toBe('next');
  expect(handler.mock.calls).toEqual([['fatal'], ['next']]);
});

test('a server that hangs is replaced', async () => {
  const { states, pid } = await startServer();
  const hung = pid();
  process.kill(hung, 'SIGSTOP');
  await until('a new server', 30, () => states.length === 4);
  expect(pid()).not.toBe(hung);
});

test.runIf(process.platform === 'linux')(
  'the server is on loopback, behind a secret that is not in argv',
  async () => {
    const { pid } = await startServer();
    const sockets = execFileSync('ss', ['-Hltnp'], { encoding: 'utf8' }).split('\n');
    const addresses = sockets
      .filter((line) => line.includes(`pid=${pid()},`))
      .map((line) => line.split(/\s+/)[3]);
    expect(addresses).toEqual([expect.stringMatching(/^127\.0\.0\.1:/)]);
    await expect(connect({ servers: addresses })).rejects.toThrow(/authorization/i);
    expect(readFileSync(`/proc/${pid()}/cmdline`, 'utf8')).not.toMatch(/[0-9a-f]{64}/);
  },
);

test('a sealed answer fits only the request that it answered', async () => {
  const wire = inProcessTransport();
  let first;
  const repeating = {
    ...wire,
    request: async (...message) => (first ??= await wire.request(...message)),
  };
  const bus = busOver(sealed(repeating, 'open.'));
  await bus.serve(echo, async (text) => text);
  expect(await bus.ask(echo, 'one', patient())).toBe('one');
  await expect(bus.ask(echo, 'one', patient())).rejects.toThrow('Somebody else');
});
