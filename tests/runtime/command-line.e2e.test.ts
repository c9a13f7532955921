import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../journal/store.ts';
import { findHome } from '../../runtime/home.ts';
import { tickingTask, write } from '../support/events.ts';
import { createProduct, until } from '../support/product.ts';
import { descendantsOf } from './counter.ts';

const product = createProduct();
const home = findHome(product.home);
afterAll(() => product.close());

const DAY_MS = 86_400_000;
const heard = async () =>
  JSON.parse((await product.run('journal', 'list', '--json')).stdout).map((task) => task.heard);

async function expectSentence(args, sentence, of = product) {
  const { stderr, code } = await of.run(...args);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(sentence)]);
  expect(code).toBe(1);
}

describe('with nothing running', () => {
  test.for([
    [['status'], 'not running'],
    [['do', 'click Save'], 'not running'],
    [['stop'], 'not running'],
    [['do'], 'Give either words or --audio'],
    [['do', '--audio', 'absent.wav'], 'There is no file absent.wav'],
    [['do', '--audio', '.'], 'is a folder'],
    [['journal', 'show'], 'There is no journal'],
    [['replay'], 'Give a task, a file or --all'],
    [['replay', 'absent.json'], 'There is no file'],
    [['replay', 'LICENSE'], 'cannot be read as JSON'],
    [['replay', 'package.json'], 'is not an export'],
    [['actor', 'speech'], 'Set SAYSO_BUS_URL'],
  ])('sayso %s says why not', ([args, sentence]) => expectSentence(args, sentence));

  test('a mistake in the settings is named', async () => {
    const other = createProduct({ settings: { review: 'sometimes' } });
    onTestFinished(() => other.close());
    await expectSentence(['start'], 'review: ', other);
  });

  test('history can be read and forgotten', async () => {
    const store = await openStore(home, 'file');
    for (const days of [31, 29, 1])
      write(store, tickingTask([`${days} days old`]), Date.now() - days * DAY_MS);
    store.close();
    expect((await product.run('journal', 'forget', 'last')).stdout).toBe('Forgot 1 task.\n');
    expect(await heard()).toEqual(['check 29 days old', 'check 31 days old']);
  });
});

describe('with Sayso running', () => {
  test('starting forgets what is older than 30 days', async () => {
    await product.start();
    await until('retention', 30, async () => (await heard()).length === 1);
    expect(await heard()).toEqual(['check 29 days old']);
  });

  test.for([
    [['start'], 'already running'],
    [['do', 'x'.repeat(20_001)], 'at most 20000 characters'],
    [['journal', 'show', 'nonesuch'], 'has no task'],
    [['journal', 'forget', 'nonesuch'], 'has no task'],
    [['journal', 'list', '--status', 'fine'], 'is no status'],
    [['journal', 'list', '--since', 'whenever'], 'is no date'],
  ])('bad input %# gets one sentence', ([args, sentence]) => expectSentence(args, sentence));

  test('lines from a file saved on Windows are each answered on a line', async () => {
    const child = product.launch(['do', '--json', '-']);
    child.stdin.end('\uFEFFstop\r\n\r\nclick Save');
    const results = (await text(child.stdout))
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(results).toMatchObject([
      { heard: 'stop', status: 'stopped' },
      { heard: '', status: 'refused' },
      { heard: 'click Save', status: 'refused' },
    ]);
  });

  test.for([
    [403, { origin: 'https://example.com' }, '{}'],
    [403, { host: 'example.com' }, '{}'],
    [400, {}, '{"text": 7}'],
    [400, {}, '{'],
    [400, {}, JSON.stringify({ text: 'stop', dryRun: false, at: 0, padding: ' '.repeat(2 ** 21) })],
  ])('the API answers %i to improper request %#', async ([code, headers, body]) => {
    const sending = request({
      socketPath: home.socket('api'),
      path: '/do',
      method: 'POST',
      headers,
    });
    const [response] = await once(sending.end(body), 'response');
    expect(response.resume().statusCode).toBe(code);
  });

  test('doctor passes the journal and the bus, and tries the bus with --smoke', async () => {
    const findings = JSON.parse((await product.run('doctor', '--json', '--smoke')).stdout);
    const verdicts = Object.fromEntries(findings.map(({ check, verdict }) => [check, verdict]));
    expect(verdicts).toMatchObject({
      journal: 'ok',
      keychain: 'ok',
      bus: 'ok',
      'bus round trip': 'ok',
    });
  });

  test.for([
    ['quit', () => product.run('quit')],
    ['SIGKILL', async () => process.kill((await product.status()).pid, 'SIGKILL')],
  ])('no child outlives %s, and Sayso starts again', async ([, end]) => {
    const children = descendantsOf(product.runtime().pid).map(({ pid }) => pid);
    expect(children.length).toBeGreaterThan(2);
    await end();
    await until('their end', 30, () => !descendantsOf(1).some(({ pid }) => children.includes(pid)));
    await product.start();
  });

  test('a damaged journal stops the start, fails doctor, and is left as it is', async () => {
    await product.run('quit');
    const damaged = readFileSync(home.journal).fill(7, 100, 4096);
    writeFileSync(home.journal, damaged);
    await expectSentence(['start'], 'is damaged');
    expect(await product.run('doctor')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('is damaged'),
    });
    expect(readFileSync(path.join(home.root, 'journal.db')).equals(damaged)).toBe(true);
  });
});
