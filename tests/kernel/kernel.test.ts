import pino from 'pino';
import { expect, test } from 'vitest';
import { services } from '#contract';
import { createExecutor, createGate } from '../../actors/executor/index.ts';
import { busOver } from '../../runtime/bus/bus-over.ts';
import { inProcessTransport } from '../../runtime/bus/in-process.ts';
import { createKernel } from '../../runtime/kernel/kernel.ts';
import { recover } from '../../runtime/kernel/recover.ts';
import { planOf, screen, tick, tickingTask, write } from '../support/events.ts';
import { scratchStore } from '../support/scratch.ts';

/** The real kernel, executor and journal, around actors that tick a box unless told otherwise. */
async function given({ full = () => false, ...actors } = {}) {
  const store = await scratchStore();
  const bus = busOver(inProcessTransport());
  const gate = createGate();
  const sent = [];
  const hands = { act: async (order) => (sent.push(order), { status: 'delivered' }) };
  const handlers = {
    look: async () => [{ type: 'surface.observed', observation: screen(['News']) }],
    plan: async ({ text }) => [planOf(text)],
    ground: async () => [{ type: 'target.resolved', move: tick('News'), candidates: [] }],
    act: createExecutor(hands, gate),
    verify: async () => [{ type: 'outcome.confirmed', evidence: 'it is checked' }],
    ...actors,
  };
  for (const [name, handler] of Object.entries(handlers)) await bus.serve(services[name], handler);
  const append = (entries) => {
    if (entries.some(({ event }) => full(event.type))) throw new Error('The disk is full.');
    store.append(entries);
  };
  const kernel = createKernel({
    journal: { ...store, append },
    bus,
    gate,
    surface: { mark: async () => {} },
    log: pino({ enabled: false }),
    review: () => 'risky',
  });
  const say = (text, more) =>
    kernel.submit({ text, spoken: false, handsFree: false, dryRun: false, ...more });
  const history = () => [...store.list()].map(({ heard }) => heard).reverse();
  return { store, bus, kernel, sent, say, history };
}

const ASK = {
  type: 'target.ambiguous',
  question: 'Which?',
  offers: [{ key: 'c0', label: 'News' }],
  candidates: [],
};
const answering = async ({ text, memory }) =>
  text === 'one'
    ? [
        {
          type: 'plan.proposed',
          steps: memory.pending.steps.map((step) => ({ ...step, among: ['c0'] })),
          recalled: memory,
        },
      ]
    : [planOf(text)];
const RESOLVED = { type: 'target.resolved', move: tick('News'), candidates: [] };

test('no input is sent when its intent cannot be recorded', async () => {
  const { say, sent } = await given({ full: (type) => type === 'action.intended' });
  expect(await say('news')).toMatchObject({
    status: 'failed',
    message: 'The disk is full. Nothing was done.',
  });
  expect(sent).toEqual([]);
});

test('a disk that fills after the input leaves the outcome unknown', async () => {
  const { say, sent } = await given({ full: (type) => type === 'action.delivered' });
  expect(await say('news')).toMatchObject({ status: 'unknown' });
  expect(sent).toHaveLength(1);
});

test('Stop ends the running task, the queued ones, and one begun before it', async () => {
  const reached = Promise.withResolvers();
  const { say, sent } = await given({ ground: () => (reached.resolve(), new Promise(() => {})) });
  const tasks = [say('first'), say('second')];
  await reached.promise;
  tasks.push(say('stop'), say('still being transcribed', { at: Date.now() - 500 }));
  expect((await Promise.all(tasks)).map(({ status }) => status)).toEqual(Array(4).fill('stopped'));
  expect(sent).toEqual([]);
});

test('Stop answers even when it cannot be recorded', async () => {
  const { say } = await given({ full: () => true });
  expect(await say('stop')).toMatchObject({ status: 'stopped' });
});

test('commands work after a Stop, though the clock has been set back', async () => {
  const { say } = await given();
  await say('stop', { at: Date.now() + 3_600_000 });
  expect(await say('news')).toMatchObject({ status: 'verified' });
});

test('an order on the bus causes no input without a fresh permit', async () => {
  const { bus, sent } = await given();
  const order = { surface: 'browser', document: 'd1', action: tick('News').action };
  const answer = await bus.ask(services.act, { permit: 'guess', order }, AbortSignal.timeout(5000));
  expect(answer).toMatchObject([{ type: 'action.refused' }]);
  expect(sent).toEqual([]);
});

test.for([
  ['nothing', []],
  ['for the kernel', [RESOLVED, { type: 'action.intended', action: tick('News').action }]],
  ['in circles', [{ type: 'look.widened', reach: 'everything' }]],
])('a task whose actor answers %s still ends, with no input', async ([, answer]) => {
  const { say, sent } = await given({ ground: async () => answer });
  expect(await say('news')).toMatchObject({ status: 'failed' });
  expect(sent).toEqual([]);
});

test('"forget that" erases the last command, and then the one before', async () => {
  const { say, history } = await given();
  for (const words of ['first', 'second', 'stop']) await say(words);
  expect(await say('Forget that.')).toMatchObject({ status: 'answered' });
  expect(history()).toEqual(['first', 'stop', 'Forget that.']);
  await say('forget what I just said');
  expect(history()).not.toContain('first');
  expect(await say('forget that')).toMatchObject({ status: 'refused' });
});

test('forgetting an answer forgets the command that asked for it', async () => {
  const ground = async ({ step }) => [step.among || step.said === 'check first' ? RESOLVED : ASK];
  const { say, history } = await given({ plan: answering, ground });
  for (const words of ['first', 'private', 'one', 'forget that']) await say(words);
  expect(history()).toEqual(['first', 'forget that']);
});

test('a dry run forgets nothing', async () => {
  const { say, history } = await given();
  await say('first');
  await say('forget that', { dryRun: true });
  expect(history()).toContain('first');
});

test('a secret that waits for an answer is concealed in the answering task too', async () => {
  const gone = { type: 'target.missing', reason: 'It went.', candidates: [] };
  const ground = async ({ step }) => (step.among ? [gone] : [{ type: 'secret.noticed' }, ASK]);
  const { say, store } = await given({ plan: answering, ground });
  const results = [await say('hunter2'), await say('one')];
  expect(JSON.stringify(results.map(({ task }) => store.read(task)))).not.toContain('hunter2');
});

test('after a crash at any point, a task ends without acting, and an open intent is unknown', async () => {
  const store = await scratchStore();
  const turns = tickingTask(['News']);
  const tasks = turns.slice(1).map((_, cut) => write(store, turns.slice(0, cut + 1))[0].task);
  const interrupted = recover(store, (error) => expect.fail(error.message));

  const added = tasks.map((task, cut) =>
    store
      .read(task)
      .slice(turns.slice(0, cut + 1).flat().length)
      .map(({ event }) => event.status ?? event.type)
      .join(' '),
  );
  expect(added).toEqual([
    ...Array(5).fill('actor.failed failed'),
    'actor.failed action.unknown unknown',
    'actor.failed unknown',
    'actor.failed verified',
  ]);
  expect(interrupted.filter(({ maybeSent }) => maybeSent).map(({ task }) => task)).toEqual(
    tasks.slice(5, 7),
  );
  expect(store.unfinished()).toEqual([]);
});

test.each([
  ['the same page is tried again', 'first', 'verified', 2],
  ['a page that came up instead is left alone', 'second', 'refused', 1],
])('when a target has gone stale, %s', async (_, next, status, orders) => {
  let acts = 0;
  const { say } = await given({
    look: async () => [
      {
        type: 'surface.observed',
        observation: { ...screen(['News']), document: acts ? next : 'first' },
      },
    ],
    act: async () => [
      acts++
        ? { type: 'action.delivered' }
        : { type: 'action.refused', reason: 'It moved.', stale: true },
    ],
  });
  expect((await say('tick News')).status).toBe(status);
  expect(acts).toBe(orders);
});
