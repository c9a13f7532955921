import { Subject } from 'rxjs';
import { expect, test } from 'vitest';
import { wordsOf } from '#contract';
import { createFeed } from '../../runtime/voice/feed.ts';
import { createInterpreter } from '../../runtime/voice/interpreter.ts';

const act = (action, risk) => [
  { type: 'plan.proposed', steps: [{ said: '' }] },
  { type: 'target.resolved', move: { purpose: 'finish', action, risk } },
];

/** What each utterance would do on the screen. Anything else is refused. */
const SCREEN = {
  'click save': act({ kind: 'click', target: 'save' }),
  'delete Maria': act({ kind: 'click', target: 'maria' }, 'named'),
  'open Maria': act({ kind: 'click', target: 'maria' }),
  'type Mario': act({ kind: 'edit', target: 'note', text: 'Mario' }),
  'type Maria': act({ kind: 'edit', target: 'note', text: 'Maria' }),
  'and check news': act({ kind: 'click', target: 'news' }),
  'news on': act({ kind: 'click', target: 'news' }),
  'tight then click save': act({ kind: 'click', target: 'save' }),
  'tonight news on': act({ kind: 'click', target: 'news' }, 'guessed'),
  'open Marie': [{ type: 'target.ambiguous' }],
  'delete Maria open': [{ type: 'target.ambiguous' }],
  'open DVD': [{ type: 'target.ambiguous' }],
  'check news': [{ type: 'target.satisfied' }],
  'open Marina': [{ type: 'target.resolved', move: { purpose: 'search' } }],
  'what is a comet': [{ type: 'question.posed' }],
  step: act({ kind: 'click', target: 'step' }),
  confirm: [{ type: 'approval.granted' }],
  no: [{ type: 'approval.denied' }, { type: 'task.ended', status: 'refused' }],
};

const plainly = (text) => wordsOf(text).join(' ');

function given({ handsFree = 'off', busy = false, wakeWord } = {}) {
  const feed = createFeed(handsFree);
  const submitted = [];
  const entries$ = new Subject();
  let others = {};
  const beginTurn = createInterpreter({
    feed,
    wakeWord,
    commandWords: ['click', 'delete', 'open', 'type', 'uncheck', 'save'],
    surface: { observe: async () => ({ controls: [{ name: 'Maria' }] }) },
    speech: {
      reconsider: async ({ phrases, expected, within }) =>
        Object.entries(others)
          .map(([text, cost]) => ({ text, cost }))
          .filter(({ text }) => expected || phrases.map(plainly).includes(plainly(text)))
          .filter(({ cost }) => cost < within),
    },
    kernel: {
      entries$,
      busy: () => busy,
      stop: () => submitted.push('(gate closed)'),
      rehearse: async (text) => SCREEN[text] ?? [{ type: 'task.ended', status: 'refused' }],
      async submit({ text, guessed }) {
        submitted.push(guessed ? `${text}?` : text);
        if (text === 'open Marina') return { heard: text, status: 'refused' };
        if (text === 'what is a comet') {
          entries$.next({ event: { type: 'question.posed' } });
          return new Promise(() => {});
        }
        return { heard: text, status: guessed ? 'needs_approval' : 'verified', message: '' };
      },
    },
  });
  return {
    feed,
    submitted,
    beginTurn,
    say(text, { or = {}, plain, manner = 'key' } = {}) {
      others = or;
      return beginTurn().finish({ text, plain, doubt: 'some' }, manner);
    },
  };
}

test.each([
  ['words that lead somewhere stand', 'type Mario', { 'type Maria': 0.1 }, 'type Mario'],
  [
    'an absent name is only offered as a present one',
    'open Mario',
    { 'open Maria': 0.1 },
    'open Maria?',
  ],
  ['a reading that fits badly is not offered', 'open Mario', { 'open Maria': 5 }, 'open Mario'],
  [
    'a question about a stray word gives way to an offer',
    'open Marie',
    { 'open Maria': 1 },
    'open Maria?',
  ],
  [
    'but not one about words that are all known',
    'delete Maria open',
    { 'delete Maria': 1 },
    'delete Maria open',
  ],
  ['known words never give way to a stray one', 'delete open', { 'type Mario': 1 }, 'delete open'],
  ['nor to a word that is unlike the stray one', 'open DVD', { 'open Maria': 1 }, 'open DVD'],
  ['a misheard verb is mended', 'quick save', { 'click save': 1 }, 'click save'],
  ['but not into something risky', 'the Maria', { 'delete Maria': 1 }, 'delete Maria?'],
  ['a "don’t" is never guessed away', 'don’t save', { 'click save': 0.1 }, 'don’t save'],
  ['a possible "don’t" is asked about', 'click save', { 'don’t click save': 2 }, 'click save?'],
  ['so is a possible "un"', 'and check news', { 'uncheck news': 2 }, 'uncheck news?'],
  ['on less evidence, if it is already so', 'check news', { 'uncheck news': 7 }, 'uncheck news?'],
  ['and an "off" that fits far better than "on"', 'news on', { 'news off': -4 }, 'news off?'],
  [
    'and a lost "type"',
    'tight then click save',
    { 'type then click save': 1 },
    'type then click save?',
  ],
  ['"confirm" is never guessed', 'conform', { confirm: 0.1 }, 'conform'],
  ['nor is erasing history', 'forget bat', { 'forget that': 0.1 }, 'forget bat'],
  ['a refusal of a review stands', 'no', { step: 0.1 }, 'no'],
  ['a garbled stop stops', 'stub', { stop: 5 }, 'stop'],
  ['noise becomes nothing but a stop', '', { 'click save': 1 }, ''],
])('%s', async (_, text, or, expected) => {
  const { say, submitted } = given();

  await say(text, { or });

  expect(submitted).toEqual([expected]);
});

test.each([
  ['news on', { 'news off': 2 }],
  ['tonight news on', { 'tonight news off': 6 }],
])('“%s” is not carried out, nor offered, if it may be the opposite', async (text, or) => {
  const { say, submitted } = given();

  expect(await say(text, { or })).toMatchObject({ status: 'refused' });
  expect(submitted).toEqual([]);
});

test('a name is searched for before another is offered', async () => {
  const { say, submitted } = given();

  await say('open Marina', { or: { 'open Maria': 1 } });

  expect(submitted).toEqual(['open Marina', 'open Maria?']);
});

test('a command does not wait for the answer to an earlier question', async () => {
  const { say, submitted } = given();

  void say('what is a comet');
  await say('click save');

  expect(submitted).toEqual(['what is a comet', 'click save']);
});

test('words about listening get a second hearing in every state', async () => {
  const { say, submitted, feed } = given();
  const states = [];

  for (const [text, or, manner] of [
    ['Stark listening', { 'Start listening': 1 }, 'key'],
    ['Good to sleep', { 'Go to sleep': 2 }, 'overheard'],
    ['Make up', { 'Wake up': 5 }, 'overheard'],
    ['Way cup', { 'Wake up': 1 }, 'overheard'],
    ['Stock listing', { 'Stop listening': 5 }, 'overheard'],
  ]) {
    await say(text, { or, manner });
    states.push(feed.state().handsFree);
  }

  expect(states).toEqual(['awake', 'asleep', 'asleep', 'awake', 'off']);
  expect(submitted).toEqual([]);
});

test('the answer to a guess tells both what was heard and what is offered', async () => {
  const result = await given().say('open Mario', { or: { 'open Maria': 1 } });

  expect(result).toMatchObject({
    heard: 'open Mario',
    message: expect.stringContaining('“open Maria”?'),
  });
});

test('the vocabulary may change what is typed, but not what is acted on', async () => {
  const { say, submitted } = given();

  await say('type Maria', { plain: 'type Mario' });
  await say('open Maria', { plain: 'open Mario' });

  expect(submitted).toEqual(['type Maria', 'open Maria?']);
});

test('while Sayso works, a stop takes effect at the pause, and outranks a word like it', async () => {
  const { say, beginTurn, submitted } = given({ busy: true });

  beginTurn().follow({ partial: 'Stop', settled: false }, 'key');
  beginTurn().follow({ partial: 'Stop.', settled: true }, 'key');
  await say('step', { or: { stop: 2 } });

  expect(submitted).toEqual(['(gate closed)', 'Stop.']);
});

test('talk in the room never reaches the journal, nor is it guessed at', async () => {
  const { say, submitted } = given({ handsFree: 'awake' });

  await say('quick save', { or: { 'click save': 0.1 }, manner: 'overheard' });

  expect(submitted).toEqual([]);
});

test('asleep, only "wake up" is heard; awake, it does nothing', async () => {
  const { say, submitted, feed } = given({ handsFree: 'awake' });
  const states = [];

  for (const text of ['Go to sleep.', 'click save', 'Wake up!', 'Wake up.', 'step']) {
    await say(text, { manner: 'overheard' });
    states.push(feed.state().handsFree);
  }

  expect(states).toEqual(['asleep', 'asleep', 'awake', 'awake', 'awake']);
  expect(submitted).toEqual(['step']);
});

test('"wake up" with the key does not open the microphone; "start listening" does', async () => {
  const { say, feed, submitted } = given();

  await say('wake up');
  expect(feed.state().handsFree).toBe('off');
  await say('Start listening.');

  expect([feed.state().handsFree, ...submitted]).toEqual(['awake']);
});

test('with a wake word, only what follows it is a command, and a stop needs none', async () => {
  const { say, submitted } = given({ handsFree: 'awake', wakeWord: 'Sayso' });

  for (const text of ['step', 'Say so, click save', 'stop', 'type Mario', 'Sayso.', 'type Maria']) {
    await say(text, { manner: 'overheard' });
  }

  expect(submitted).toEqual(['click save', 'stop', 'type Maria']);
});
