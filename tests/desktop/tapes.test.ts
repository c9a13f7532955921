// The accessibility reader on real apps' recorded answers, with no display. `vitest -u` accepts a change.
import { globSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { play, readTape, TAPES, targetsIn } from './tape.ts';

const lineOf = ({
  control: { role, name, box, id: _id, parent: _parent, opener: _opener, ...state },
}) => `${role} “${name}” ${box.join(' ')} ${JSON.stringify(state)}`;

test.for(globSync('*.json.br', { cwd: TAPES }).sort())('%s reads as it did', async (file) => {
  const { sightings, reread } = await play(readTape(file));
  const shown = sightings.filter(({ control }) => control.obstacle !== 'closed');
  const text = [...shown.map(lineOf), `${sightings.length - shown.length} in closed menus`, ''];
  await expect(text.join('\n')).toMatchFileSnapshot(
    path.join(TAPES, file.replace('.json.br', '.txt')),
  );

  const targets = targetsIn(sightings);
  expect(targets.length).toBeGreaterThan(0);
  for (const { id, role, name, box } of targets) {
    expect((await reread(id))?.control).toMatchObject({ role, name, box });
  }
});

test('a focused field of another window is not taken for one of this', async () => {
  const tape = readTape('gtk3-row-renamed.json.br');
  const question = JSON.stringify(['get', tape.focus, 'Accessible.Parent']);
  tape.traffic[question] = [[tape.focus[0], '/another/window']];
  const { sightings } = await play(tape);
  expect(sightings.filter(({ control }) => control.editable)).toEqual([]);
});

test('a GTK 4 menu offers nothing to click until its window has a place', async () => {
  const tape = readTape('gtk4-menu.json.br');
  const offersSave = async (popups) => {
    const { sightings } = await play({ ...tape, where: { ...tape.where, popups } });
    return sightings.some(({ control }) => control.name === 'Save' && !control.obstacle);
  };
  expect(await offersSave(tape.where.popups)).toBe(true);
  expect(await offersSave([])).toBe(false);
});
