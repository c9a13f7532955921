import { expect, test } from 'vitest';
import { useBrowser } from './browsing.ts';

const { open, look, the, all, outline, parentOf, run } = useBrowser();

const people = Array.from({ length: 3000 }, (_, at) =>
  at === 2345
    ? ['Maria', 'Knight']
    : [at % 50 ? `First${at}` : 'Maria', at % 51 ? 'Other' : at % 50 ? 'Knight' : 'Else'],
);
const rows = people.map(
  ([first, last]) => `<tr><td>${first}<td>${last}<td><button>Delete</button>`,
);
const PAGE = `<h2>Staff</h2><table><thead><tr><th>First<th>Last<th></thead><tbody id="body">${rows.join('')}</table>
    <label for="far">Postcode</label><p>Other words</p><p>More words</p><input id="far">`;

test('gives the best matches with their rows, headers and headings', async () => {
  await open(PAGE);
  const { partial, controls } = await look('delete maria night');
  expect(partial).toBe(true);
  expect(controls.length).toBeLessThan(150);
  expect(outline().map((line) => line.trim())).toEqual(
    expect.arrayContaining(['row Maria Knight', 'columnheader Last', 'heading Staff']),
  );
  expect(all('Delete').length).toBeGreaterThan(1);
});

test('finds a field by its label, and keeps what is included', async () => {
  await open(PAGE);
  await look('post code');
  const { id } = the('Postcode');
  await look('nothing of the kind', 'named', [id]);
  expect(the('Postcode').id).toBe(id);
});

test('brings the pop-up under the focused field, though it has no role', async () => {
  const days = Array.from({ length: 31 }, (_, at) => `<span onclick="">${at + 1}</span> `).join('');
  await open(
    `<div><input id="day" aria-label="Day"><div style="position:absolute;z-index:20;width:200px">${days}</div></div>${PAGE}`,
  );
  await run('day.focus()');
  await look('something else');
  expect(parentOf(the('17'))?.id).toBe(the('Day').popup);
});

test('follows additions, changes and removals', async () => {
  await open(PAGE);
  await run(
    `body.insertAdjacentHTML('beforeend', '<tr><td>Zebra'); body.rows[7].cells[0].firstChild.data = 'Yak'; body.rows[2345].remove()`,
  );
  await look('zebra yak maria knight');
  expect(
    [
      all({ name: 'Zebra', role: 'row' }),
      all({ name: 'Yak Other' }),
      all({ name: 'Maria Knight' }),
    ].map(({ length }) => length),
  ).toEqual([1, 1, 0]);
});

test('of everything gives what is nearest the viewport, within the limit', async () => {
  await open(PAGE);
  await run('body.rows[1501].scrollIntoView()');
  const { controls } = await look('', 'everything');
  expect(controls.length).toBeLessThanOrEqual(1500);
  expect(the({ role: 'row', name: 'First1501 Other' }).obstacle).toBeUndefined();
});
