import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { TaskEvent } from '#vocabulary';
import { planOf, screen, tickingTask, typed, write } from '../support/events.ts';
import { scratchHome, scratchStore } from '../support/scratch.ts';

/** Without its wrapped key, whatever is left of a task is noise. */
function wrappedKeys(home) {
  const db = new Sqlite(home.journal, { readonly: true });
  const keys = new Map(
    db.prepare('SELECT id, wrapped FROM tasks JOIN keys USING (slot)').raw().all(),
  );
  db.close();
  return keys;
}

const everyByte = ({ root }) =>
  Buffer.concat(
    readdirSync(root)
      // Closing the lock's file would release it.
      .filter((name) => !/lock$|shm$/.test(name))
      .map((name) => readFileSync(path.join(root, name))),
  );

test('no copy of a forgotten key stays in any file, in whatever order tasks go', async () => {
  const home = scratchHome();
  const store = await scratchStore(home);
  const ended = [{ type: 'task.ended', status: 'refused', message: '' }];
  for (let n = 0; n < 600; n++) write(store, [[typed(`task ${n}`)], ended], n);
  const keys = wrappedKeys(home);
  const [some] = await fc.sample(
    fc.shuffledSubarray([...keys.keys()].slice(400), { minLength: 60, maxLength: 60 }),
    { seed: 1, numRuns: 1 },
  );

  for (const task of some) await store.forget({ task });
  expect(await store.forget({ before: 400 })).toBe(400);

  const left = new Set(store.list().map(({ task }) => task));
  const bytes = everyByte(home);
  expect(left.size).toBe(140);
  for (const [task, key] of keys) expect(bytes.includes(key), task).toBe(left.has(task));
});

test('a reused key slot serves its new task and leaves the others readable', async () => {
  const store = await scratchStore();
  const [first, second] = ['one', 'two'].map((name) => write(store, tickingTask([name])));
  await store.forget({ task: first[0].task });
  const third = write(store, tickingTask(['three']));
  expect(() => store.read(first[0].task)).toThrow('has no task');
  expect(store.read(second[0].task)).toEqual(second);
  expect(store.read(third[0].task)).toEqual(third);
});

test('a task that is running is not forgotten from under the kernel', async () => {
  const store = await scratchStore();
  const [{ task }] = write(store, [[typed('check news')]], 0);
  await expect(store.forget({ task })).rejects.toThrow('has not ended');
  expect(await store.forget({ before: Date.now() })).toBe(0);
});

test('forgetting does not claim success while a reader pins the old pages', async () => {
  const home = scratchHome();
  const store = await scratchStore(home);
  const [{ task }] = write(store, tickingTask(['news']));
  const reader = new Sqlite(home.journal, { readonly: true });
  reader.exec('BEGIN; SELECT * FROM keys');
  await expect(store.forget({ task })).rejects.toThrow('erasing is not finished');
  reader.close();
});

test('once a secret is noticed, its words go, earlier and later ones alike', async () => {
  const home = scratchHome();
  const store = await scratchStore(home);
  const target = { id: 'c0', role: 'textbox', name: 'Password' };
  const action = { kind: 'fill', target, text: 'hunter2' };
  const move = { purpose: 'finish', action, expect: { kind: 'nothing' }, summary: 'type hunter2' };
  const keys = [];
  const spying = {
    append(entries) {
      store.append(entries);
      keys.push(...wrappedKeys(home).values());
    },
  };

  const written = write(spying, [
    [typed('fill password with hunter2')],
    [{ type: 'surface.observed', observation: screen(['Password']) }],
    [planOf('hunter2')],
    [
      { type: 'meaning.compared', query: 'hunter2', phrases: ['Password'], scores: [0.123] },
      { type: 'secret.noticed' },
      { type: 'target.resolved', move, candidates: [] },
    ],
    [{ type: 'action.intended', action }],
    [{ type: 'task.ended', status: 'delivered', message: 'Sent: type hunter2.' }],
  ]);

  const events = store.read(written[0].task).map(({ event }) => TaskEvent.parse(event));
  expect(events.map(({ type }) => type)).toEqual(written.map(({ event }) => event.type));
  expect(JSON.stringify(events)).not.toMatch(/hunter2|0\.123/);
  expect(everyByte(home).includes(keys[0])).toBe(false);
  expect(everyByte(home).includes(keys.at(-1))).toBe(true);
});

test('a task that works Sayso’s own window keeps none of its labels, but does keep an answer', async () => {
  const store = await scratchStore(scratchHome());
  const observation = { ...screen(['ask Zebedee']), title: 'Timeline · Sayso' };
  const seen = [{ type: 'surface.observed', observation }];
  const kept = (turns) => JSON.stringify(store.read(write(store, turns)[0].task));
  const acting = tickingTask(['ask Zebedee']).toSpliced(7, 1).slice(4);
  const ticked = kept([[typed('tick the first')], seen, [planOf('the first')], ...acting]);
  expect(ticked).toContain('tick the first');
  expect(ticked).not.toContain('Zebedee');

  const answered = [
    { type: 'answer.given', message: 'Oslo.' },
    { type: 'task.ended', status: 'answered', message: 'Oslo.' },
  ];
  expect(kept([[typed('where is it')], seen, answered]).match(/Oslo/g)).toHaveLength(2);
});
