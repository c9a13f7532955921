import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { topicOf } from '#contract';
import { workOut } from '../../actors/assistant/conversation/arithmetic.ts';
import { dateOf, timeIn } from '../../actors/assistant/conversation/clock.ts';
import { createContexts } from '../../actors/assistant/conversation/context.ts';
import { screen } from '../support/screen.ts';
import { desk } from './desk.ts';
import { listen, sendJson } from './model-server.ts';

const { signal } = new AbortController();
const echo = { chat: (messages) => ['You asked: ', messages.at(-1).content] };
const lastSent = ({ received }) =>
  JSON.parse(received.at(-1).body)
    .messages.slice(1)
    .map(({ content }) => content);

test.each([
  ['what is twelve times thirty-four', '408.'],
  ['what’s 0.1 + 0.2?', '0.3.'],
  ['how much is 15% of 80', '12.'],
  ['what is 80 plus 15 percent', '92.'],
  ['calculate 123,456,789 x 987654321', '121932631112635269.'],
  ['what is two to the power of ten minus 24', '1000.'],
  ['what is the square root of 2', 'About 1.414213562.'],
  ['what is one hundred and five divided by three', '35.'],
  ['what is (2+3)*-4', '-20.'],
  ['what is 1/3', 'About 0.3333333333.'],
])('%s', (question, answer) => expect(workOut(topicOf(question).sum)).toBe(answer));

test('any run of signs and numbers has a value or a plain reason', () => {
  const token = fc.constantFrom(...'+ - * / ^ % ( ) 0 2 9.5 . 99999 two of root'.split(' '));
  fc.assert(
    fc.property(fc.array(token, { maxLength: 12 }), (tokens) => {
      let outcome;
      try {
        outcome = workOut(tokens.join(' '));
      } catch (error) {
        outcome = error.message;
      }
      expect(outcome).toMatch(
        /^((About )?-?\d[\d.e+-]*|That (has no value|could not be read).*)\.$/,
      );
    }),
    { seed: 3, numRuns: 500 },
  );
});

test('the time and the date come from the clock', () => {
  expect(timeIn('new york', new Date('2030-01-15T17:05Z'))).toMatch(/^It is 12:05\sPM on Tuesday/);
  expect(() => timeIn('Narnia', new Date())).toThrow('No time zone');
  expect(dateOf('tomorrow', new Date(2030, 1, 28, 12))).toBe('Friday, March 1, 2030.');
  expect(dateOf('bin day', new Date())).toBeUndefined();
});

test('a question goes to the screen first, then to the model, with what went before', async () => {
  const draw = () => screen({ is: 'textbox Date', value: '3 May' });
  const { say, server, sent } = await desk({ draw, script: echo });
  expect((await say('what is the date')).message).toContain('3 May');
  expect((await say('what is 6 times 7')).message).toBe('42.');
  expect(server.received).toEqual([]);
  expect(await say('who wrote Emma')).toMatchObject({
    status: 'answered',
    message: 'You asked: who wrote Emma',
  });
  expect(lastSent(server)).toEqual(['what is 6 times 7', '42.', 'who wrote Emma']);
  expect(sent).toEqual([]);
});

test.each([
  ['the date of incident was June fourteenth', {}],
  ['the weather is nice in Paris', {}],
  ['frobnicate the lamp', {}],
  ['what’s in the shipping city', {}],
  ['who wrote Emma', { handsFree: true }],
  ['download the language model', { spoken: true, handsFree: true }],
  ['download the language model', { spoken: true, guessed: true }],
  ['who wrote Emma', { dryRun: true }],
  ['question: who wrote Emma', { agent: true }],
])('“%s” %j keeps its refusal, and reaches no model', async (text, manner) => {
  const { say, server, transcript } = await desk({ script: echo });
  expect((await say(text, manner)).status).toBe('refused');
  expect([server.received, transcript.turns()]).toEqual([[], []]);
});

test('with no model, a question says how to get one', async () => {
  const { message } = await (await desk()).say('who wrote Emma');
  expect(message).toMatch(/download the language model.*3\.4 GB/);
});

test('what is forgotten or cleared leaves the journal and the context', async () => {
  const { say, server, transcript, journal } = await desk({ script: echo });
  await say('question: my PIN is 1234');
  await say('forget that');
  await say('who wrote Emma');
  expect(lastSent(server)).toEqual(['who wrote Emma']);
  await transcript.clear();
  expect([...journal.list()].map(({ heard }) => heard)).toEqual(['forget that']);
  await say('who wrote Dracula');
  expect(lastSent(server)).toEqual(['who wrote Dracula']);
});

test('older turns are summarised once, and afresh if one of them is forgotten', async () => {
  const prompts = [];
  const contextOf = createContexts({
    async *chat({ messages }) {
      yield `summary ${prompts.push(messages[0].content)}`;
    },
  });
  const all = [...'abcde'].map((task) => ({
    task,
    question: `about ${task}?`,
    answer: 'x'.repeat(90),
  }));
  expect(await contextOf(all.slice(0, 3), 300, signal)).toMatchObject({
    summary: undefined,
    recent: { length: 6 },
  });
  for (const _ of [1, 2]) {
    expect(await contextOf(all, 300, signal)).toMatchObject({
      summary: 'summary 1',
      recent: { length: 4 },
    });
  }
  expect((await contextOf(all.slice(1), 300, signal)).summary).toBe('summary 2');
  expect(prompts[0]).toContain('about a?');
  expect(prompts[1]).not.toMatch(/about a\?|summary 1/);
});

const PARISES = [
  { name: 'Paris', latitude: 48.85, longitude: 2.35, country: 'France' },
  { name: 'Paris', latitude: 33.66, longitude: -95.56, country: 'United States', admin1: 'Texas' },
];
const FORECAST = {
  current: { temperature_2m: 11.6, weather_code: 3 },
  daily: {
    time: ['2030-01-15'],
    weather_code: [63],
    temperature_2m_min: [4.2],
    temperature_2m_max: [12.9],
    precipitation_probability_max: [null],
  },
};

async function askWeather(
  question,
  { enabled = true, places = { results: PARISES }, forecast = [200, FORECAST] } = {},
) {
  const meteo = await listen(({ url }, response) =>
    url.pathname === '/v1/search'
      ? sendJson(response, 200, places)
      : sendJson(response, ...forecast),
  );
  onTestFinished(meteo.close);
  const weather = {
    enabled,
    placesUrl: `${meteo.origin}/v1/search`,
    forecastUrl: `${meteo.origin}/v1/forecast`,
  };
  const { say, server } = await desk({ script: echo, settings: { weather } });
  const result = await say(question);
  expect(server.received).toEqual([]);
  return {
    ...result,
    queries: meteo.received.map(({ url }) => Object.fromEntries(url.searchParams)),
  };
}

test('the weather comes from Open-Meteo, and only when that is turned on', async () => {
  const question = 'what’s the weather like in Paris, Texas today?';
  expect(await askWeather(question)).toMatchObject({
    message:
      'Paris, United States: 12 °C and overcast now. Today rain, 4 °C to 13 °C. From Open-Meteo.',
    queries: [{ name: 'Paris' }, { latitude: '33.66', timezone: 'auto' }],
  });
  expect(await askWeather(question, { enabled: false })).toMatchObject({
    status: 'refused',
    queries: [],
  });
});

test.each([
  ['knows no place', { places: { generationtime_ms: 0.4 } }],
  ['429: Daily limit', { forecast: [429, { error: true, reason: 'Daily limit exceeded.' }] }],
  ['answered 500', { forecast: [500, undefined] }],
  ['could not be read', { forecast: [200, {}] }],
])('a forecast is never made up: %s', async (reason, replies) => {
  expect(await askWeather('will it rain in Paris', replies)).toMatchObject({
    status: 'refused',
    message: expect.stringContaining(reason),
  });
});
