import { once } from 'node:events';
import pino from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BLOCK, quantise, ZERO } from '../../actors/language/local/quantise.ts';
import { createHealth } from '../../runtime/health.ts';
import { startLanguage } from '../../runtime/language/start-language.ts';
import { openSecrets } from '../../runtime/secrets.ts';
import { Settings } from '../../runtime/settings.ts';
import { scratchHome } from '../support/scratch.ts';
import { listen, sendChunk, sendCompletion, sendJson } from './model-server.ts';

const { signal } = new AbortController();
const CHAT = { messages: [{ role: 'user', content: 'Hello' }], mostTokens: 10 };
const BALLOT = { situation: 'A lamp.', question: 'Which?', options: ['on', 'off'] };
const AT_ONCE = { 'retry-after-ms': '1' };

async function given(answer, chooser = 'model') {
  const server = await listen((request, response) => answer(response, server.received.length));
  onTestFinished(server.close);
  const language = {
    use: 'server',
    server: { url: `${server.origin}/v1`, model: 'm' },
    chooser,
    jevUrl: server.origin,
  };
  const context = { home: scratchHome(), settings: Settings.parse({ keyPlace: 'file', language }) };
  const model = startLanguage({
    ...context,
    log: pino({ enabled: false }),
    health: createHealth(),
  });
  const chat = async () => (await Array.fromAsync(model.chat(CHAT, signal))).join('');
  return { ...server, model, chat, secrets: openSecrets(context) };
}

const greet = (response) =>
  ['Hi', ' there', undefined].forEach((piece) => sendChunk(response, piece));

test('a rate limit is waited out, and a server gets no key but its own', async () => {
  vi.stubEnv('OPENAI_API_KEY', 'from-the-environment');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { chat, received, secrets } = await given((response, count) =>
    count === 1
      ? sendJson(response, 429, { error: { message: 'Slow down' } }, AT_ONCE)
      : greet(response),
  );
  await secrets.set('openai', 'for-openai');
  expect(await chat()).toBe('Hi there');
  await secrets.set('server', 'for-the-server');
  await chat();
  expect(received.map(({ headers }) => headers.authorization)).toEqual([
    undefined,
    undefined,
    'Bearer for-the-server',
  ]);
  expect(received[0].url.pathname).toBe('/v1/chat/completions');
});

test.each([
  ['401 Wrong key', (response) => sendJson(response, 401, { error: { message: 'Wrong key' } })],
  ['500', (response) => sendJson(response, 500, {}, AT_ONCE)],
  ['empty reply', (response) => sendChunk(response)],
  ['broke off', (response) => (sendChunk(response, 'Hi'), response.end())],
])('a server’s failure is told: %s', async (problem, answer) => {
  await expect((await given(answer)).chat()).rejects.toThrow(problem);
});

test('cancelling a reply closes its connection', async () => {
  let closed;
  const { model } = await given(
    (response) => ((closed = once(response, 'close')), sendChunk(response, 'Hi')),
  );
  const work = new AbortController();
  const pieces = model.chat(CHAT, work.signal);
  expect((await pieces.next()).value).toBe('Hi');
  work.abort();
  await expect(pieces.next()).rejects.toThrow(/abort/i);
  await closed;
});

test.each([
  null,
  '',
  'off',
  '{"option":',
  '{"option":3}',
  '{"option":"2"}',
  '{"option":2,"run":"rm"}',
])('the choice %j is refused', async (content) => {
  const { model } = await given((response) => sendCompletion(response, content));
  await expect(model.choose(BALLOT, signal)).rejects.toThrow('not one of the options');
});

const jevSays = (choice) => ({
  model: 'jev-latest',
  answers: {
    next: { type: 'choice', choice, confidence: 0.8, probabilities: { on: 0.1, off: 0.9 } },
  },
  usage: { input_tokens: 9, output_tokens: 1 },
});

test('Jev chooses once it has a key, and nothing stands in for it', async () => {
  const replies = [
    [429, {}, AT_ONCE],
    [200, jevSays('off')],
    [200, jevSays('explode')],
    [200, {}],
    [401, {}],
  ];
  const { model, secrets, received } = await given(
    (response, count) => sendJson(response, ...replies[count - 1]),
    'jev',
  );
  const choose = () => model.choose(BALLOT, signal);
  await expect(choose()).rejects.toThrow('sayso key set typesafe');
  await secrets.set('typesafe', 'key');
  expect(await choose()).toEqual({ index: 1, chances: [0.1, 0.9] });
  await expect(choose()).rejects.toThrow('not one of the options');
  await expect(choose()).rejects.toThrow('not one of the options');
  await expect(choose()).rejects.toThrow('Jev failed');
  expect(new Set(received.map(({ url }) => url.pathname))).toEqual(new Set(['/v1/systemone']));
  expect(JSON.parse(received[0].body)).toMatchObject({
    state: 'A lamp.',
    questions: {
      next: { type: 'choice', instructions: 'Which?', criteria: { on: null, off: null } },
    },
  });
});

test('a quantised weight is within half a step of the original', () => {
  const values = Float32Array.from({ length: 3 * BLOCK }, (_, at) =>
    at < BLOCK ? 0 : Math.sin(at) * at,
  );
  const { levels, scales } = quantise(values);
  for (const [at, value] of values.entries()) {
    const scale = scales[Math.floor(at / BLOCK)];
    expect(Math.abs((levels[at] - ZERO) * scale - value)).toBeLessThanOrEqual(scale * 0.501);
  }
});
