// The built product on a canvas, on a display of twice the density. The icon model is too large a
// download for every run: `npm run pixels:cases` tries that.
import { globSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SCREEN_MODELS } from '../../runtime/models/catalogue.ts';
import { ensureModels } from '../../runtime/models/ensure-models.ts';
import { type Canvas, startCanvas } from './canvas.ts';

let canvas: Canvas;
beforeAll(async () => {
  await ensureModels([SCREEN_MODELS.text]);
  canvas = await startCanvas('text', { density: 2 });
});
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

test('those tasks replay, and left no picture in the journal or the logs', async () => {
  const { product } = canvas;
  expect(await product.run('replay', '--all')).toMatchObject({ code: 0 });
  const { stdout } = await product.run('journal', 'show', '--json');
  expect(stdout).toContain('"pixels"');
  expect(stdout).not.toMatch(/[\w+/]{400}|(\d+,\s*){50}/);
  // The journal's own file is ciphertext, in which no picture could be recognised.
  const files = globSync(['*', 'logs/*'], { cwd: product.home })
    .filter((file) => !file.includes('.db'))
    .map((file) => path.join(product.home, file))
    .filter((file) => statSync(file).isFile());
  const isPicture = (file: string) =>
    /^.{6}JFIF|^.PNG|\/9j\/4AAQ/.test(readFileSync(file, 'latin1'));
  expect(files.filter(isPicture)).toEqual([]);
});
