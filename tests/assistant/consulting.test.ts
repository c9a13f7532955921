import { once } from 'node:events';
import pino from 'pino';
import { expect, test } from 'vitest';
import { services } from '#contract';
import { createGate } from '../../actors/executor/index.ts';
import { busOver } from '../../runtime/bus/bus-over.ts';
import { inProcessTransport } from '../../runtime/bus/in-process.ts';
import { serveConsultants } from '../../runtime/consultants.ts';
import { createKernel } from '../../runtime/kernel/kernel.ts';
import { recordingOf } from '../../runtime/replay/recording.ts';
import { firstDivergence } from '../../runtime/replay/replay.ts';
import { scratchStore } from '../support/scratch.ts';

/** The real kernel and journal, with a planner that sends what ends in "?" to the library. */
async function given(library) {
  const store = await scratchStore();
  const bus = busOver(inProcessTransport());
  await bus.serve(services.look, async () => [{ type: 'surface.unavailable', reason: 'None.' }]);
  await bus.serve(services.plan, async ({ text }) => [
    text.endsWith('?')
      ? { type: 'question.posed', to: 'library', question: text, recalled: {} }
      : { type: 'question.answered', message: 'A command.' },
  ]);
  const consultants = await serveConsultants(bus);
  consultants.add('library', library);
  const kernel = createKernel({
    journal: store,
    bus,
    gate: createGate(),
    surface: { mark: async () => {} },
    log: pino({ enabled: false }),
    review: () => 'risky',
  });
  const say = (text, more) =>
    kernel.submit({ text, spoken: false, handsFree: false, dryRun: false, ...more });
  return { store, kernel, consultants, say };
}

/** A consultant that never answers, and the signal that it was given. */
function slow() {
  const asked = Promise.withResolvers();
  const library = (_, { signal }) => (asked.resolve(signal), new Promise(() => {}));
  return { library, asked: asked.promise };
}

test('an answer carries its sources, streams, and replays', async () => {
  const sources = [{ title: 'Lease', location: 'lease.md', quote: 'Rent is due on the 3rd.' }];
  const { say, store, consultants } = await given(async (_, hearer) => {
    ['On the ', '3rd.'].forEach((piece) => hearer.say(piece));
    return [{ type: 'answer.given', message: 'On the 3rd.', sources }];
  });
  const pieces = [];
  consultants.pieces$.subscribe(({ text }) => pieces.push(text));
  const result = await say('when is rent due?');
  expect(result).toMatchObject({ status: 'answered', message: 'On the 3rd.', sources });
  expect(pieces).toEqual(['On the ', '3rd.']);
  expect(await firstDivergence(recordingOf(store.read(result.task)), [])).toBeUndefined();
});

test('a slow answer holds up no command, and Stop ends the work on it', async () => {
  const { library, asked } = slow();
  const { say } = await given(library);
  const answer = say('why?');
  const aborted = once(await asked, 'abort');
  expect(await say('click it')).toMatchObject({ message: 'A command.' });
  await say('stop');
  expect(await answer).toMatchObject({ status: 'stopped' });
  await aborted;
});

test('an interruption ends the answer', async () => {
  const { library, asked } = slow();
  const { say, consultants } = await given(library);
  const answer = say('why?');
  const signal = await asked;
  consultants.interrupt();
  expect(await answer).toMatchObject({ status: 'stopped' });
  expect(signal.aborted).toBe(true);
});

test('words sent to a consultant are no command, and a dry run asks nobody', async () => {
  const asked = [];
  const { say } = await given(async ({ question }) => {
    asked.push(question);
    return [{ type: 'answer.withheld', reason: 'Not known.' }];
  });
  expect(await say('click it', { to: 'library' })).toMatchObject({ status: 'refused' });
  expect(await say('why?', { dryRun: true })).toMatchObject({ status: 'answered' });
  expect(asked).toEqual(['click it']);
});
