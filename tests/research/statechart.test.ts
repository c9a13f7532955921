import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { siteOf } from '#contract';
import { TaskEvent } from '#vocabulary';
import { addressesIn, topicsOf } from '../../actors/research/planning/topics.ts';
import { claimsOf } from '../../runtime/kernel/research/claims.ts';
import { requestOf } from '../../runtime/kernel/research/request.ts';
import { EVENT_OF, offersOf, RESEARCH } from '../../runtime/kernel/research/task.ts';

const QUOTE = 'The tower is 41 metres tall. Nobody lives there, and it is not open in winter.';
const found = (topic, quote) => ({
  topic,
  title: 'Skerry Light',
  location: 'there',
  quote,
  passage: QUOTE,
});

/** What a careless actor might answer, chosen by a number. */
function answerTo(request, { steps }, choice) {
  if (request.to === 'draft') return { type: 'report.drafted', assertions: [], notes: [] };
  if (request.to === 'step') {
    return [
      { type: 'step.failed', failure: 'quota', reason: 'No.' },
      { type: 'step.observed', evidence: [found(0, 'Invented.')], links: ['http://a.test/'] },
      { type: 'step.observed', evidence: [found(0, 'The tower')], links: [] },
    ][choice % 3];
  }
  const kinds = [
    { tool: 'library' },
    { tool: 'search', query: 'q' },
    { tool: 'fetch', url: `http://s${choice}.test/` },
  ];
  const planned = Array.from({ length: choice % 16 }, (_, at) => ({
    ...kinds[(choice + (at >> 2)) % 3],
    number: steps.length + at + 1,
    topics: [0, 1],
  }));
  return { type: 'research.planned', topics: ['a', 'b'], steps: planned, notes: [] };
}

test('whatever actors answer and the user orders, a task keeps to its authority and its limits', () => {
  const moves = fc.array(fc.tuple(fc.nat(19), fc.nat(99)), { minLength: 60, maxLength: 60 });
  let [ended, exhausted] = [0, 0];
  fc.assert(
    fc.property(moves, (script) => {
      let task = RESEARCH.fold([{ type: 'research.requested', text: 'q', minutes: 10 }]);
      const spent = [];
      function happen(event) {
        expect(task.can(TaskEvent.parse(event))).toBe(true);
        if (event.type === 'step.started') {
          const { granted, steps, spentMs } = task.context;
          const { tool, url } = steps.find(({ number }) => number === event.step);
          expect(granted.tools).toContain(tool);
          if (url) expect(granted.sites).toContain(siteOf(url));
          expect(spentMs).toBeLessThan(600_000);
          expect(spent).not.toContain(event.receipt);
          spent.push(event.receipt);
        }
        task = RESEARCH.evolve(task, event);
      }

      for (const [what, choice] of script) {
        const [request, offers] = [requestOf(task), offersOf(task)];
        if (offers.length === 0) break;
        if (what === 0) happen(EVENT_OF[offers[choice % offers.length]]);
        else if (!request || what < 3) happen(EVENT_OF[offers[0]]);
        else
          [
            { type: 'time.spent', ms: choice * 800 },
            answerTo(request, task.context, choice),
          ].forEach(happen);
        for (let own; (own = requestOf(task))?.to === 'journal';) happen(own.body);
      }
      expect(spent.length).toBeLessThanOrEqual(12);
      expect(task.context.plans).toBeLessThanOrEqual(3);
      expect(task.context.evidence.filter(({ quote }) => quote === 'Invented.')).toEqual([]);
      if (task.matches('ended')) ended++;
      if (spent.length === 12) exhausted++;
    }),
    { seed: 1 },
  );
  expect([ended > 50, exhausted > 5]).toEqual([true, true]);
});

test.for([
  ['The Skerry Light is 41 metres tall.', true],
  ['It is not open in winter.', true],
  ['The tower is 14 metres tall.', false],
  ['The tower is not 41 metres tall.', false],
  ['It is open in winter.', false],
  ['The tower is 41 metres wide.', false],
  ['It is.', false],
])('“%s” is supported: %s', ([text, supported]) => {
  const claims = claimsOf(['q'], [found(0, QUOTE)], [{ topic: 0, text, cites: [0] }]);
  expect(claims.at(-1)).toMatchObject({ text, supported });
});

test('any request has one to three topics, and only web addresses', async () => {
  const piece = fc.oneof(
    fc.string(),
    fc.constantFrom('? ', ';', ' and who is ', 'http://', 'https://a.test/(x)', ' it '),
  );
  const requests = fc
    .array(piece, { minLength: 1 })
    .map((pieces) => pieces.join('').trim())
    .filter(Boolean);
  await fc.assert(
    fc.asyncProperty(requests, async (request) => {
      const { topics } = await topicsOf(request, { missing: () => 'None.' });
      expect([1, 2, 3]).toContain(topics.filter(Boolean).length);
      for (const address of addressesIn(request)) expect(address).toMatch(/^https?:\/\//);
    }),
    { seed: 2 },
  );
});
