import { expect, test, vi } from 'vitest';
import { researching } from '#contract';
import { plan } from '../../actors/planner/index.ts';
import { recover } from '../../runtime/kernel/recover.ts';
import { researchConsultant } from '../../runtime/research/consultant.ts';
import { setUp, TALL } from './rig.ts';
import { redirect, refusal, results } from './web.ts';

const HEIGHT = 'How tall is the Skerry lighthouse?';
const LEASE = 'When does the lease end?';

const statesOf = ({ steps }) => steps.map(({ tool, state }) => `${tool} ${state}`);
const saying = (...replies) => ({
  missing: () => undefined,
  async *chat() {
    const reply = replies.shift();
    if (reply instanceof Error) throw reply;
    yield reply;
  },
});

test('nothing runs before authority; then each claim is linked to a quotation of its source', async () => {
  const { web, journal, asked, propose, carryOn } = await setUp();
  web.answers = [results('http://cakes.test/', 'http://light.test/')];
  const proposed = await propose(`${HEIGHT} ${LEASE}`);
  expect(proposed).toMatchObject({
    standing: 'awaiting',
    offers: ['authorise', 'deny', 'stop'],
    authority: { tools: ['library', 'search', 'fetch'], sites: [], results: true, minutes: 10 },
  });
  expect(proposed.steps.map(({ after }) => after)).toEqual([
    undefined,
    undefined,
    2,
    2,
    undefined,
    5,
    5,
  ]);
  expect([web.queries, asked]).toEqual([[], ['research.plan']]);

  const done = await carryOn(proposed.task);
  expect(done).toMatchObject({ standing: 'completed', failure: undefined, offers: [] });
  expect(statesOf(done)).toEqual([
    'library evidence',
    'search leads',
    'fetch nothing',
    'fetch evidence',
    'search nothing',
    'fetch skipped',
    'fetch skipped',
  ]);
  expect(done.claims.map(({ text, cites }) => [text, done.evidence[cites[0]].location])).toEqual([
    [TALL, 'http://light.test/'],
    [expect.stringContaining('30 June 2029'), expect.stringContaining('handbook.md')],
  ]);
  // A page's orders reach nobody: the kernel asked only the research actor, and only what was typed left.
  expect(new Set(asked)).toEqual(new Set(['research.plan', 'research.step', 'research.draft']));
  expect(web.queries).toEqual([HEIGHT, LEASE]);
  const steps = journal
    .read(done.task)
    .map(({ event }) => event.type)
    .filter((type) => type.startsWith('step.'));
  expect(steps).toEqual(Array(5).fill(['step.started', 'step.observed', 'step.evaluated']).flat());
});

test('a receipt is spent once: the journal refuses the whole commit, and the actor a second use', async () => {
  const { journal, bus, web, desk, propose, hold } = await setUp();
  const held = hold();
  const { task, steps, topics, authority } = await propose(HEIGHT, { only: 'web' });
  const forged = () =>
    bus.ask(
      researching.step,
      { task, receipt: 1, step: steps[0], topics, authority },
      new AbortController().signal,
    );
  await expect(forged()).rejects.toThrow('not good');
  desk.order(task, 'authorise');
  await held;
  await expect(forged()).rejects.toThrow('not good');
  expect(web.queries).toHaveLength(1);

  const before = journal.read(task);
  expect(before.at(-1).event).toEqual({ type: 'step.started', step: 1, receipt: 1 });
  expect(() => journal.append([{ ...before.at(-1), sequence: before.length }])).toThrow(
    'already spent',
  );
  expect(journal.read(task)).toEqual(before);
  desk.order(task, 'stop');
});

test('pausing hangs up at once, and resuming takes a new receipt', async () => {
  const { journal, web, desk, propose, carryOn, hold } = await setUp();
  const held = hold();
  web.answers.push(results('http://light.test/'));
  const { task } = await propose(HEIGHT, { only: 'web' });
  expect(() => desk.order(task, 'resume')).toThrow('you can authorise or deny or stop it');
  expect(desk.order(task, 'authorise').offers).toEqual(['pause', 'stop']);
  const response = await held;
  const hungUp = new Promise((resolve) => response.on('close', resolve));
  expect(desk.order(task, 'pause')).toMatchObject({
    standing: 'paused',
    offers: ['resume', 'stop'],
  });
  await hungUp;

  expect((await carryOn(task, 'resume')).standing).toBe('completed');
  const starts = journal
    .read(task)
    .flatMap(({ event }) => (event.type === 'step.started' ? [[event.step, event.receipt]] : []));
  expect(starts).toEqual([
    [1, 1],
    [1, 4],
    [2, 2],
  ]);
  expect(() => desk.order(task, 'stop')).toThrow('it has ended');
});

test('a task that was cut off comes back paused, with its evidence, and can be forgotten', async () => {
  const { journal, desk, open, propose, hold } = await setUp();
  const held = hold();
  const { task } = await propose(LEASE);
  desk.order(task, 'authorise');
  await held;
  expect(recover(journal, expect.fail)).toEqual([]);

  const after = (await open()).desk.show(task);
  expect(after).toMatchObject({
    standing: 'paused',
    evidence: [{ quote: expect.stringContaining('2029') }],
  });
  expect(statesOf(after).slice(0, 2)).toEqual(['library evidence', 'search pending']);
  expect(await journal.forget({ before: Infinity })).toBe(1);
});

test('a replan within its authority goes on unasked', async () => {
  const { web, research } = await setUp();
  web.answers = [results('http://cakes.test/', 'http://gone.test/', 'http://light.test/')];
  const done = await research(HEIGHT, { only: 'web' });
  expect(statesOf(done)).toEqual([
    'search leads',
    'fetch nothing',
    'fetch failed',
    'fetch evidence',
  ]);
  expect(done).toMatchObject({ standing: 'completed', plan: 2 });
});

test('a replan that needs more authority asks again, and only for the plan that was seen', async () => {
  const { web, desk, research, carryOn } = await setUp();
  web.pages['old.test/'] = redirect('http://light.test/');
  const asking = await research(`Read http://old.test/: ${HEIGHT}`);
  expect(asking).toMatchObject({
    standing: 'awaiting',
    topics: [HEIGHT],
    authority: { tools: ['fetch'], sites: ['old.test', 'light.test'], results: false },
  });
  expect(web.visits).toEqual(['old.test/']);
  expect(() => desk.order(asking.task, 'authorise', 1)).toThrow('has changed');
  expect((await carryOn(asking.task)).standing).toBe('completed');
});

test('it stops at 12 steps, and at 2 replans', async () => {
  const { web, research } = await setUp();
  const pages = results(...Array.from({ length: 8 }, (_, at) => `http://cakes.test/?${at}`));
  web.answers = Array(9).fill(pages);
  expect(await research(HEIGHT, { only: 'web' })).toMatchObject({
    standing: 'failed',
    failure: 'no_evidence',
    plan: 3,
    stepsSpent: 9,
  });
  expect(
    await research(`${HEIGHT} Who was the first keeper? What colour is the lamp?`),
  ).toMatchObject({ failure: 'budget', stepsSpent: 12 });
});

test('it stops after ten minutes of work', async () => {
  const { desk, propose } = await setUp();
  const { task } = await propose(HEIGHT, { only: 'web' });
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  desk.order(task, 'authorise');
  vi.advanceTimersByTime(600_000).useRealTimers();
  expect(await desk.settled(task)).toMatchObject({ standing: 'failed', failure: 'deadline' });
});

test('each ending has its outcome and its class of failure', async () => {
  const ending = ({ standing, failure }) => `${standing} ${failure}`;
  const { web, desk, propose, research, carryOn } = await setUp();
  expect(ending(await carryOn((await propose(HEIGHT)).task, 'deny'))).toBe('cancelled denied');
  expect(ending(await carryOn((await propose(HEIGHT)).task, 'stop'))).toBe('cancelled stopped');
  expect(web.queries).toEqual([]);
  expect(ending(await research(`${LEASE} ${HEIGHT}`, { only: 'library' }))).toBe(
    'partial no_evidence',
  );
  expect(ending(await carryOn((await research(`${HEIGHT} http://cakes.test/`)).task, 'deny'))).toBe(
    'blocked denied',
  );
  web.answers = Array(3).fill(refusal(500, 'INTERNAL'));
  expect(ending(await research(HEIGHT))).toBe('failed network');
  web.names['router.test'] = [['192.168.0.1']];
  web.answers = [results('http://router.test/')];
  expect(ending(await research(HEIGHT))).toBe('blocked private_address');
  expect(desk.list().map(({ standing }) => standing)).toEqual([
    'blocked',
    'failed',
    'blocked',
    'partial',
    'cancelled',
    'cancelled',
  ]);

  const wrongKey = await setUp({ key: 'wrong' });
  expect(ending(await wrongKey.research(`${HEIGHT} Who was the first keeper?`))).toBe(
    'blocked credentials',
  );
  expect(wrongKey.web.queries).toHaveLength(1);
  const nowhere = await (await setUp({ key: '', documents: false })).propose(HEIGHT);
  expect(ending(nowhere)).toBe('blocked unavailable');
  expect(nowhere.notes.join()).toContain('Web search is unavailable');
});

test('a model’s claims are checked against their quotations', async () => {
  const draft = [
    'The lease ends in June 2029 unless it is renewed. [1]',
    'The lease ends in 2031. [1]',
    'Both sides must dance. [7]',
  ];
  const { research } = await setUp({ key: '', language: saying(draft.join('\n')) });
  expect((await research(LEASE)).claims).toEqual([
    {
      topic: 0,
      text: 'The lease ends in June 2029 unless it is renewed.',
      cites: [0],
      supported: true,
    },
    { topic: 0, text: 'The lease ends in 2031.', cites: [], supported: false },
    { topic: 0, text: 'Both sides must dance.', cites: [], supported: false },
  ]);
});

test('a model may split a question, but not change it; if it fails, the task says so and goes on', async () => {
  const question = 'When does the lease end and how is it renewed?';
  const language = saying(
    '1. When does the lease end?\n2. How is the lease renewed?',
    'Buy shoes now?\nWho sells hats?',
    new Error('It is down.'),
    new Error('It is down.'),
  );
  const { propose, research } = await setUp({ key: '', language });
  expect((await propose(question)).topics).toEqual([LEASE, 'How is the lease renewed?']);
  expect((await propose(question)).topics).toEqual(['When does the lease end; how is it renewed?']);
  const done = await research(question);
  expect(done.standing).toBe('completed');
  expect(done.notes.filter((note) => note.includes('It is down.'))).toHaveLength(2);
});

test('words authorise only a plan that was told, and never another program’s words', async () => {
  const { desk, propose } = await setUp({ key: '' });
  const consult = researchConsultant(desk, {
    read: (task) => [{ event: { agent: task === 'agent' } }],
  });
  const say = async (question, task = 'user') => (await consult({ task, question }))[0];
  const { task } = await propose(LEASE);
  expect((await say('authorise the research')).message).toContain('1. Search your library.');
  expect((await say('authorise the research', 'agent')).reason).toContain('Only you');
  expect(desk.show(task).standing).toBe('awaiting');
  await say('Authorize the research.');
  await desk.settled(task);
  expect(await say('how is the research going')).toMatchObject({
    message: expect.stringContaining('30 June 2029'),
    sources: [{}],
  });
  expect((await say('pause the research')).reason).toBe('There is no research to pause.');
});

test.for([
  ['research how tall the lighthouse is', 'how tall the lighthouse is'],
  ['Please do some research on heat pumps', 'heat pumps'],
  ['stop the research', 'stop the research'],
  ['research papers', undefined],
  ['click research status', undefined],
  ['don’t authorise the research', undefined],
])('“%s” is for research as %j', ([text, question]) => {
  expect(
    plan({ text, spoken: false, memory: {} }).find(({ to }) => to === 'research')?.question,
  ).toBe(question);
});
