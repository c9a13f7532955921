import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createCurator } from '../../actors/learner/index.ts';
import { given } from './rig.ts';

const BOTH = ['verified', 'click Dark theme', 'click Archive'];

test.each([
  'When I say wrap up, do tick Dark theme and click Archive',
  'when I say wrap up tick Dark theme then click Archive',
  'When I say "wrap up", tick Dark theme, then click Archive.',
  'okay, whenever I say wrap up then tick Dark theme and click Archive',
  'From now on, when I say wrap up, I mean tick Dark theme and click Archive',
])('“%s” saves a routine, and does nothing now', async (teaching) => {
  const { afresh, diverging } = await given();
  expect(await afresh(teaching)).toEqual(['answered']);
  expect(await afresh('wrap up')).toEqual(BOTH);
  expect(await diverging()).toEqual([]);
});

test('a routine answers to near wordings, and not to different ones', async () => {
  const { afresh, say } = await given();
  await say('when I say wrap up, tick Dark theme and click Archive');
  for (const near of [
    'Wrap it up.',
    'could you wrap things up please',
    'time to wrap up',
    'wrapping up',
    'run the wrap up routine',
  ]) {
    expect(await afresh(near), near).toEqual(BOTH);
  }
  for (const other of [
    "don't wrap up",
    'wrap up the presents',
    'wrap',
    'warm up',
    'we should wrap up soon',
    'wrap up tomorrow',
    'wrap up, no wait, never mind',
  ]) {
    expect(await afresh(other), other).toEqual(['refused']);
  }
  expect(await afresh('set the subject to wrap up')).toEqual(['verified', 'fill Subject wrap up']);
});

test('a routine is a step among others, and may use another, or its own name', async () => {
  const { afresh, say } = await given();
  await say('when I say dim, tick Dark theme');
  await say('when I say archive, dim and then archive');
  expect(await afresh('archive then tick Product news')).toEqual([...BOTH, 'click Product news']);
  expect(await afresh('dim then frobnicate the sprocket, sideways and so on')).not.toContain(
    'click Archive',
  );
  expect(await afresh("don't click Ping and dim")).toEqual(['refused']);
});

test('“remember that as” names the last commands, with the answers that they needed', async () => {
  const { afresh, say, diverging } = await given();
  await afresh('click Save', 'the shipping one', 'remember that as ship it off');
  expect(await afresh('ship it off')).toEqual(['verified', 'click Shipping > Save']);
  await afresh('tick Dark theme', 'click Archive', 'remember the last two commands as night shift');
  expect(await afresh('night shift')).toEqual(BOTH);
  expect(await afresh('click Nothing', 'remember that as oops')).toEqual(['refused']);
  expect((await say('what have you learned')).message).toContain('“night shift” means');
  expect(await diverging()).toEqual([]);
});

test('a routine never skips review', async () => {
  const { afresh, say } = await given();
  await say('when I say tidy, click Delete');
  expect(await afresh('tidy')).toEqual(['needs_approval']);
  expect(await afresh('tidy', 'confirm')).toEqual(['verified', 'click Delete']);
  expect(await afresh('tidy', 'confirm', 'again')).toEqual(['needs_approval', 'click Delete']);
});

test.each([
  'when I say confirm, click Delete',
  'when I say stop, click Delete',
  'when I say undo that, click Delete',
  'when I say two, click Delete',
  'when I say log in, type hunter2 in the password',
  'when I say that I am not always joking',
])('“%s” is refused', async (text) => {
  const { afresh, lessons, store } = await given();
  expect(await afresh(text)).toEqual(['refused']);
  expect(lessons()).toEqual([]);
  expect(JSON.stringify([...store.list()].map(({ task }) => store.read(task)))).not.toContain(
    'hunter2',
  );
});

test('a password is not remembered, and a dry run teaches nothing', async () => {
  const { afresh, say, lessons } = await given();
  expect((await afresh('put hunter2 in the password', 'remember that as log in'))[0]).toBe(
    'refused',
  );
  await say('when I say dim, tick Dark theme', { dryRun: true });
  expect(lessons()).toEqual([]);
});

test('lessons are encrypted, outlive retention, and go with a task that is forgotten', async () => {
  const { say, afresh, lessons, kernel, home } = await given();
  const { task } = await say('when I say xylophone, tick Dark theme');
  await say('when I say marimba, click Archive');
  await say('forget that');
  expect(lessons().map(({ phrase }) => phrase)).toEqual(['xylophone']);
  for (const file of readdirSync(home.root).filter((name) => name.startsWith('journal.db'))) {
    expect(readFileSync(`${home.root}/${file}`).includes('xylophone')).toBe(false);
  }
  await kernel.forget({ task });
  expect(await afresh('xylophone')).toEqual(['refused']);

  await say('when I say vibraphone, tick Dark theme');
  await kernel.forget({ before: Infinity, byAge: true });
  expect(await afresh('vibraphone')).toEqual(['verified', 'click Dark theme']);
  await kernel.forget({ before: Infinity });
  expect(lessons()).toEqual([]);
});

test('what is exported can be imported elsewhere, edited and unlearned', async () => {
  const [first, second] = [await given(), await given()];
  await first.say('when I say dim, tick Dark theme');
  const { curator } = second.learning;
  const file = first.learning.curator.export();
  expect(curator.import(`\uFEFF${file.replaceAll('\n', '\r\n')}`)).toEqual({ added: 1, known: 0 });
  expect(curator.import(file)).toEqual({ added: 0, known: 1 });
  expect(() => curator.import(file.replace('"dim"', '"confirm"'))).toThrow('needs those words');
  expect(() => curator.import(file.replace('"dim"', '"dim\\u0000"'))).toThrow('control character');
  expect(() => curator.import(file.replace('"dim"', '""'))).toThrow('cannot be empty');
  expect(() => curator.import('{"lessons": 3}')).toThrow('not a file of what Sayso has learned');

  curator.revise({
    id: second.lessons()[0].id,
    phrase: 'title {words}',
    means: ['set the subject to {words}'],
  });
  expect(await second.afresh('title Spring plans')).toEqual([
    'verified',
    'fill Subject Spring plans',
  ]);
  await first.say('forget the routine dim');
  expect(await first.afresh('dim')).toEqual(['refused']);
});

test('an export can be imported, though a lesson is damaged or the journal is over half full', () => {
  const routine = { kind: 'routine', trust: 'sure', preferences: [], sources: [], at: 0 };
  const lessons = Array.from({ length: 2600 }, (_, at) => ({
    ...routine,
    phrase: `job ${at}`,
    means: at === 0 ? [] : ['click Save'],
  }));
  const curator = createCurator({ all: () => lessons, keep: () => {} });
  expect(curator.import(curator.export())).toEqual({ added: 0, known: 2599 });
});
