import { describe, expect, test } from 'vitest';
import { createDesk, field } from './desk.ts';

const page = () =>
  createDesk('link 3', 'checkbox News', field('City', ''), 'button Delete', 'text Hello', {
    is: 'button Off',
    disabled: true,
  });

describe('numbers', () => {
  test('label what can be worked', async () => {
    const desk = page();
    await desk.say('show numbers');
    expect(desk.marks()).toEqual(
      ['3', 'News', 'City', 'Delete'].map((id, at) => ({ id, label: String(at + 1) })),
    );
    await desk.say('hide numbers');
    expect(desk.marks()).toEqual([]);
  });

  test.each([
    ['2', 'click', 'News'],
    ['too', 'click', 'News'],
    ['click number two', 'click', 'News'],
    ['tick 2', 'click', 'News'],
    ['click 3', 'click', 'City'],
    ['hover over one', 'hover', '3'],
    ['put Oslo in three', 'fill', 'City'],
    ['drag 1 to 4', 'drag', '3'],
  ])('“%s” takes one', async (words, kind, id) => {
    const desk = page();
    await desk.tell(['show numbers', words]);
    expect(desk.orders).toMatchObject([{ kind, target: { id } }]);
  });

  test('a risky button is confirmed, since a number is easily misheard', async () => {
    const desk = page();
    expect((await desk.tell(['show numbers', '4'])).status).toBe('needs_approval');
    await desk.say('confirm');
    expect(desk.orders).toMatchObject([{ target: { id: 'Delete' } }]);
  });

  test('each control keeps its number as the page changes, and none inherits one', async () => {
    const desk = page();
    await desk.say('show numbers');
    const { controls } = desk.observation;
    controls.splice(3, 1, { ...controls[1]!, id: 'New', name: 'New' });
    await desk.say('tick 2');
    expect(desk.marks()).toEqual(
      [
        ['3', '1'],
        ['News', '2'],
        ['Delete', '4'],
        ['New', '5'],
      ].map(([id, label]) => ({ id, label })),
    );
    expect((await desk.say('click 3')).status).toBe('refused');
    expect(desk.orders).toHaveLength(1);
  });

  test('they mean nothing on another page, even to “again”', async () => {
    const desk = page();
    await desk.tell(['show numbers', 'click 2']);
    desk.observation.document = 'another';
    expect((await desk.say('again')).status).not.toBe('verified');
    expect([desk.orders.length, desk.marks()]).toEqual([1, []]);
  });
});

describe('the grid', () => {
  test.each([
    [['click'], { at: [640, 400], gesture: 'single' }],
    [['9', 'one', 'double click'], { at: [924, 577], gesture: 'double' }],
    [['right-click 91'], { at: [924, 577], gesture: 'right' }],
    [['3', 'back', 'click five'], { at: [640, 400] }],
    [['drag 3', 'drop 9'], { from: [1066, 133], at: [1066, 666] }],
  ])('%j', async (words, action) => {
    const desk = page();
    await desk.say('show grid');
    expect(desk.marks()).toHaveLength(9);
    await desk.tell(words);
    expect(desk.orders).toMatchObject([{ kind: 'point', ...action }]);
    expect(desk.marks()).toEqual([]);
  });

  test('a click on a risky button is confirmed', async () => {
    const desk = page();
    expect((await desk.tell(['show grid', 'click 4 4 8'])).status).toBe('needs_approval');
    await desk.say('confirm');
    expect(desk.orders).toMatchObject([{ kind: 'point' }]);
  });

  test('any other command ends it', async () => {
    const desk = page();
    await desk.tell(['show grid', 'tick News']);
    expect([desk.control('News').checked, desk.marks()]).toEqual([true, []]);
  });
});
