// The real kernel and executor, among actors that answer anything and fail at any moment.
import * as fc from 'fast-check';
import pino from 'pino';
import { expect, test } from 'vitest';
import { createExecutor, createGate } from '../../actors/executor/index.ts';
import { createKernel } from '../../runtime/kernel/kernel.ts';
import { recover } from '../../runtime/kernel/recover.ts';
import { recordingOf } from '../../runtime/replay/recording.ts';
import { firstDivergence } from '../../runtime/replay/replay.ts';
import { planOf, screen, tick } from '../support/events.ts';

const seen = { type: 'surface.observed', observation: screen(['News']) };
const resolved = (more) => [
  { type: 'target.resolved', move: { ...tick('News'), ...more }, candidates: [] },
];
const often = (answer) => Array(4).fill(answer);

const ANSWERS = {
  'grounding.look': [...often([seen]), [{ type: 'surface.unavailable', reason: 'No screen.' }]],
  'planner.plan': [
    ...often([planOf('a')]),
    ...often([planOf('a', 'b', 'c')]),
    [{ type: 'plan.declined', reason: 'No.', recalled: {} }],
  ],
  'grounding.ground': [
    ...often(resolved()),
    resolved({ purpose: 'open' }),
    resolved({ risk: 'inferred' }),
    resolved({ risk: 'named' }),
    [{ type: 'look.widened', reach: 'everything' }],
    [{ type: 'target.satisfied', message: 'It is.' }],
    [{ type: 'target.missing', reason: 'None.', candidates: [] }],
    [{ type: 'target.ambiguous', question: 'Which?', offers: [], candidates: [] }],
  ],
  'verifier.verify': [
    ...often([seen, { type: 'outcome.confirmed', evidence: 'so' }]),
    [seen, { type: 'outcome.contradicted', reason: 'Not so.' }],
    [{ type: 'outcome.unverifiable' }],
  ],
};
const DELIVERIES = [
  ...often({ status: 'delivered' }),
  { status: 'refused', reason: 'It moved.', stale: true },
  { status: 'refused', reason: 'Disabled.', stale: false },
  { status: 'unknown', reason: 'Lost.' },
];
const MISHAPS = [...Array(25).fill('none'), 'stop', 'lost', 'answer lost', 'doubled', 'crash'];

/** Runs one task, with every choice of the world drawn from `dice`. Input is logged among events. */
async function live(dice, { review, ...submission }) {
  const pick = (options) => options[dice.next().value % options.length];
  const entries = [];
  const story = [];
  let crashed = false;
  const journal = {
    append(more) {
      if (crashed) throw new Error('The process is gone.');
      entries.push(...more);
      story.push(...more.map(({ event }) => event.type));
    },
    read: () => [...entries],
    unfinished: () => (story.includes('task.ended') ? [] : [entries[0].task]),
  };
  const gate = createGate();
  const execute = createExecutor(
    { act: async () => (story.push('INPUT'), pick(DELIVERIES)) },
    gate,
  );
  const late = [];

  async function ask({ name }, request, signal) {
    const handle = async () => (name === 'executor.act' ? execute(request) : pick(ANSWERS[name]));
    const mishap = pick(MISHAPS);
    crashed ||= mishap === 'crash';
    if (mishap === 'stop') {
      story.push('STOP');
      kernel.stop();
    }
    if (mishap === 'doubled' || mishap === 'answer lost') late.push(handle);
    if (mishap === 'answer lost') await handle();
    if (mishap === 'lost' || signal.aborted) late.push(handle);
    if (mishap.endsWith('lost') || signal.aborted) throw new Error('No answer.');
    return handle();
  }

  const surface = { mark: async () => {} };
  const log = pino({ enabled: false });
  const kernel = createKernel({ journal, bus: { ask }, gate, surface, log, review: () => review });
  const result = await kernel.submit({ text: 'check news', spoken: false, ...submission });
  for (const handle of late) await handle();
  crashed = false;
  recover(journal, (error) => expect.fail(error.message));
  return { result, entries, story: story.join(' ') };
}

const submissions = fc.record({
  review: fc.constantFrom('risky', 'risky', 'never', 'always'),
  handsFree: fc.boolean(),
  dryRun: fc.constantFrom(false, false, false, true),
});

async function holds(law) {
  const dice = fc.iterator(fc.noBias(fc.nat(1e6)));
  await fc.assert(
    fc.asyncProperty(dice, submissions, async (rolls, submission) =>
      law(await live(rolls, submission), submission),
    ),
    { seed: 7, numRuns: 400 },
  );
}

test('input comes only straight after its own intent, and so at most once', () =>
  holds(({ story }) => void expect(story).not.toMatch(/(?<!action\.intended )INPUT/)));

test('every intent gets a fate before anything else is tried', () =>
  holds(({ story }) => {
    const plain = story.replace(/ (INPUT|STOP|stop\.requested|actor\.failed)/g, '');
    expect(plain).not.toMatch(/action\.intended(?! action\.(delivered|refused|unknown))/);
  }));

test('nothing is sent after Stop, or after an action whose fate is unknown', () =>
  holds(({ story }) => void expect(story).not.toMatch(/(STOP|action\.unknown).*INPUT/)));

test('a dry run, and a last move that awaits review, send nothing', () =>
  holds(({ entries }, { dryRun, review, handsFree }) => {
    for (const [index, { event }] of entries.entries()) {
      if (event.type !== 'action.intended') continue;
      const { purpose, risk } = entries[index - 1].event.move;
      expect(dryRun).toBe(false);
      if (purpose !== 'finish' || review === 'never') continue;
      expect(review).toBe('risky');
      expect(handsFree ? [undefined] : [undefined, 'named']).toContain(risk);
    }
  }));

test('every task ends, once and last', () =>
  holds(({ story }) => void expect(story.split('task.ended').slice(1)).toEqual([''])));

test('a task is verified only if each action that finished a step was confirmed', () =>
  holds(({ result, entries }) => {
    if (result.status !== 'verified') return;
    let finishing = false;
    for (const { event } of entries) {
      if (event.type === 'target.resolved') finishing = event.move.purpose === 'finish';
      if (finishing && event.type.startsWith('outcome.'))
        expect(event.type).toBe('outcome.confirmed');
    }
  }));

test('every history replays through the statechart', () =>
  holds(
    async ({ entries }) =>
      void expect(await firstDivergence(recordingOf(entries), [])).toBeUndefined(),
  ));
