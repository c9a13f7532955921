// Letters, forms, files and windows, as people speak of them and as apps describe them.
import { describe, expect, test } from 'vitest';
import { app, menu } from '../support/app-screen.ts';
import { brief, decide } from '../support/screen.ts';

const outcomeOf = async (...asked) => brief(await decide(...asked));

describe('in a plain editor', () => {
  const value = 'Dear Sam,\nThe heater is broken.\nDana';
  const letter = { is: 'textbox', multiline: true, focused: true, value, selection: [14, 14] };
  const editor = {
    ...app(menu('Message', ['Send']), { ...letter, box: [0, 200, 1280, 600] }),
    windows: [{ id: '1', app: 'pad', title: 'Letter', box: [0, 0, 800, 600], active: true }],
    displays: [[0, 0, 1280, 800]],
    apps: [{ id: 'studio', name: 'Studio', aliases: ['Recording'], running: false }],
  };

  test.for([
    ['go to the top', { kind: 'select', range: [0, 0] }],
    ['delete the last line', { kind: 'edit', was: '\nDana' }],
    ['type see you then full stop', { text: expect.stringContaining('see you then.') }],
    ['start Studio', { kind: 'app' }],
    ['move the letter to the top', { kind: 'placeWindow' }],
  ])('“%s”', async ([words, action]) => {
    expect(await decide(words, editor)).toMatchObject({ move: { action } });
  });

  test.for(['move the last line to the top', 'start recording'])(
    '“%s” is refused',
    async (words) => {
      expect(await outcomeOf(words, editor)).toBe('refuse');
    },
  );

  test('“read the message” reads the text, and not the menu of that name', async () => {
    expect((await decide('read the message', editor)).message).toContain(value);
  });
});

test('where a document cannot be read, a sentence leaves room for the next', async () => {
  const page = { is: 'textbox Document', multiline: true, focused: true, format: 'rich' };
  const drawn = app('textbox Font Size', { ...page, value: undefined });
  expect((await decide('type it broke full stop', drawn)).move.action.text).toBe('It broke. ');
});

describe('in a form whose labels are only text', () => {
  const line = (at, label, field = {}) => [
    { is: `text ${label}`, box: [0, at * 40, 90, 30] },
    { is: 'textbox', id: label, box: [100, at * 40, 300, 30], ...field },
  ];
  const title = (at, words) => ({ is: `text ${words}`, box: [0, at * 40, 90, 20] });
  const form = app(
    ...line(0, 'Summary', { focused: true }),
    ...line(1, 'Priority', { role: 'combobox', editable: false, options: ['Low', 'High'] }),
    ...line(2, 'Amount', { role: 'spinbutton', settable: true, range: { now: 0, step: 0.01 } }),
    ...line(3, 'First name'),
    ...line(4, 'Last name'),
    title(5, 'Home'),
    ...line(6, 'City', { id: 'Home city' }),
    title(7, 'Work'),
    ...line(8, 'City', { id: 'Work city' }),
    { is: 'button OK', box: [0, 700, 90, 30] },
  );

  test.for([
    ['the summary is renew the passport', 'fill Summary = renew the passport'],
    ['make it high priority', 'choose Priority = High'],
    ['the amount is forty two fifty', 'set Amount = 42.5'],
    ['first name Priya last name Nair', 'refuse'],
    ['set the work city to York', 'fill Work city = York'],
    ['set the home city to Leeds', 'fill Home city = Leeds'],
    ['save it', 'click OK'],
  ])('“%s”', async ([words, expected]) => {
    expect(await outcomeOf(words, form)).toBe(expected);
  });

  test('one that is described only where it shows is paged through', async () => {
    const pane = (...has) =>
      app({ is: 'group', box: [0, 0, 400, 500], scroll: { x: 0, y: 0, maxX: 0, maxY: 900 }, has });
    const words = 'set the postcode to 0150';
    expect(await outcomeOf(words, pane(...line(0, 'Name')))).toBe('scroll group = 200');
    expect(await outcomeOf(words, pane(...line(0, 'Name'), ...line(34, 'Age')))).toBe('refuse');
  });
});

describe('among icons', () => {
  const icons = app(menu('Edit', ['Select All']), menu('View', ['Icons', 'By Size']), {
    is: 'list',
    has: ['cell Taxes', 'cell lease.txt'],
  });

  test.for([
    ['move the lease to the Taxes folder', 'drag list > lease.txt'],
    ['select notes', 'refuse'],
  ])('“%s”', async ([words, expected]) => {
    expect(await outcomeOf(words, icons)).toBe(expected);
  });

  test.for([
    ['sort by size', 'By Size'],
    ['switch to icon view', 'Icons'],
  ])('“%s” goes to the item of a menu', async ([words, label]) => {
    expect((await decide(words, icons)).candidates[0].label).toBe(label);
  });
});

describe('in a list of tasks', () => {
  const tasks = (column, selected = false) =>
    app('button Remove task', {
      is: 'table',
      has: [
        `columnheader ${column}`,
        { is: 'row gas bill', selected, has: ['checkbox', { is: 'cell gas bill', id: 'bill' }] },
      ],
    });

  test('selecting one ticks only a box that is for choosing', async () => {
    expect(await outcomeOf('select the gas bill', tasks('Done'))).toBe('click bill');
    expect(await outcomeOf('select the gas bill', tasks('Pick'))).toMatch(/checkbox$/);
  });

  test('a command may name the sort of item', async () => {
    expect(await outcomeOf('delete the gas bill task', tasks('Done', true))).toBe(
      'click Remove task',
    );
  });
});

describe('a name to save under', () => {
  const dialog = (...places) =>
    app({
      is: 'dialog Save As',
      has: [{ is: 'textbox Name', id: 'Name', focused: true }, ...places],
    });
  const words = 'save it as plan in Documents';

  test('is typed once the dialog shows the folder that was said', async () => {
    const { move } = await decide(words, dialog('option Documents'));
    expect(move.action).toMatchObject({ kind: 'click', target: { name: 'Documents' } });
    const after = (selected) =>
      outcomeOf(words, dialog({ is: 'option Documents', selected }), { trail: [move] });
    expect(await after(true)).toBe('fill Name = plan');
    expect(await after(false)).toBe('refuse');
  });

  test('is not typed if that folder is not on offer', async () => {
    expect(await outcomeOf(words, dialog())).toBe('refuse');
  });

  test('may have an “in” of its own', async () => {
    expect(await outcomeOf('save it as life in Paris', dialog())).toBe('fill Name = life in Paris');
  });
});

test('“close the search” closes its dialog, and not the list of its box', async () => {
  const box = { is: 'combobox Search for', editable: true, expanded: false };
  const find = app({ is: 'dialog Find', has: [box, 'button Close'] });
  expect(await outcomeOf('close the search', find)).toBe('click Find > Close');
});
