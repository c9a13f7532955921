import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Interface, openInterface } from '../support/interface.ts';
import { type Product, startProduct, until } from '../support/product.ts';

let product: Product;
let ui: Interface;

beforeAll(async () => {
  product = await startProduct();
  ui = await openInterface(product, 'settings/control');
});
afterAll(async () => {
  await ui?.close();
  await product?.close();
});

const written = () => JSON.parse(readFileSync(`${product.home}/settings.json`, 'utf8'));

test('a setting is saved beside those that were there', async () => {
  await ui.page.getByRole('combobox', { name: 'Review' }).selectOption('Every action');
  await until('the file', 30, () => written().review);
  expect(written()).toEqual({ keyPlace: 'file', review: 'always' });
  await ui.check('settings');
});
