// The built product on a canvas, on a display of twice the density.
import { globSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SCREEN_MODELS } from '../../runtime/models/catalogue.ts';
import { ensureModels } from '../../runtime/models/ensure-models.ts';
import { type Canvas, startCanvas } from './canvas.ts';

let canvas: Canvas;
beforeAll(async () => {
  await ensureModels(Object.values(SCREEN_MODELS));
  canvas = await startCanvas('text-and-icons', { density: 2 });
}, 1_200_000);
afterAll(() => canvas.product.close());

const statusOf = async (words: string) => (await canvas.product.say(words)).status;
const add = (html: string) =>
  canvas.page.evaluate((text) => document.body.insertAdjacentHTML('afterbegin', text), html);

test('labels are clicked, wrapped or not; twins are asked about; near names are refused', async () => {
  await canvas.open('diagram');
  expect(await statusOf('click Marian Lind')).toBe('refused');
  expect(await statusOf('click send the invoice to accounts')).toBe('delivered');
  expect(await statusOf('click assign')).toBe('asked');
  expect(await statusOf('2')).toBe('delivered');
  expect(await canvas.clicks()).toEqual(['Send the invoice to accounts', 'Assign Tomas']);
});

test('the tree comes first, in what is clicked and in what is told', async () => {
  await canvas.open('thermostat');
  await add(
    '<button style="position:fixed;top:400px" onclick="clicks.push(\'tree\')">Garage</button>',
  );
  await canvas.product.say('click garage');
  expect(await canvas.clicks()).toEqual(['tree']);
  const { message } = await canvas.product.say('what’s on my screen');
  expect(message).toMatch(
    /^The controls of “Canvas”: Garage\. Read from the screen: .*Boost heating/,
  );
});

test('an icon is found by what it shows, and an absent one is not', async () => {
  await canvas.open('thermostat');
  expect(await statusOf('click the camera icon')).toBe('refused');
  expect(await statusOf('click the bell')).toBe('delivered');
  expect(await canvas.clicks()).toEqual(['Bell']);
});

test('those tasks replay, and left no picture in the journal or the logs', async () => {
  const { product } = canvas;
  expect(await product.run('replay', '--all')).toMatchObject({ code: 0 });
  const { stdout } = await product.run('journal', 'show', '--json');
  expect(stdout).toContain('"pixels"');
  expect(stdout).not.toMatch(/[\w+/]{400}|(\d+,\s*){50}/);
  const kept = globSync(['*', 'logs/*'], { cwd: product.home })
    .map((file) => path.join(product.home, file))
    .filter((file) => statSync(file).isFile());
  expect(kept.filter((file) => /JFIF|IHDR|\/9j\/4AAQ/.test(readFileSync(file, 'latin1')))).toEqual(
    [],
  );
});
