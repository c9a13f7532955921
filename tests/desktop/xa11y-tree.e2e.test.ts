// macOS is read through xa11y, which also runs on Linux. This tries that code on a real app.
import { LRUCache } from 'lru-cache';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readTree } from '../../native/macos/tree.ts';
import { createSight } from '../../native/surface/sight.ts';
import { type Rig, startRig } from './rig.ts';

const WINDOW = { id: '1' };
const SCOPE = { thorough: true, wanted: () => false, keep: new Set(), only: false };

let rig: Rig;
let sight;
beforeAll(async () => {
  rig = await startRig();
  await rig.open('Form');
  const { App } = await import('@crowecawcaw/xa11y');
  const app = await App.byPid(rig.app.child.pid);
  const menus = new LRUCache({ max: 10 });
  sight = createSight({
    read: async ({ id }, scope) => readTree(await app.windows(), id, scope, menus),
  });
});
afterAll(() => rig.close());

const find = async (matches) =>
  (await sight.read(WINDOW, SCOPE)).sightings.find(({ control }) => matches(control));

test('controls have their roles, values and states, and a password has no value', async () => {
  const controls = (await sight.read(WINDOW, SCOPE)).sightings.map(({ control }) => control);
  for (const expected of [
    { role: 'page', name: 'Form' },
    { role: 'textbox', value: 'Mira', editable: true },
    { role: 'textbox', secure: true },
    { role: 'checkbox', name: 'News', checked: false },
    { role: 'button', name: 'Transfer', disabled: true },
    { role: 'slider', range: { now: 30, min: 0, max: 100 } },
  ]) {
    expect(controls).toContainEqual(expect.objectContaining(expected));
  }
  expect(controls.find(({ secure }) => secure)).not.toHaveProperty('value');
});

test('a control is found again by its id, and worked', async () => {
  const { control } = await find(({ role }) => role === 'slider');
  await (await sight.reread(WINDOW, control.id)).widget.can.setNumber(65);
  expect(await rig.app.ask('state')).toMatchObject({ volume: 65 });
});

test('a renamed control is not the one that was seen', async () => {
  const { control } = await find(({ name }) => name === 'Save');
  await rig.app.ask('rename');
  expect(await sight.reread(WINDOW, control.id)).toBeUndefined();
});
