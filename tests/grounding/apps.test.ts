// What an app understands otherwise than a page does.
import { expect, test } from 'vitest';
import { app, menu } from '../support/app-screen.ts';
import { brief, decide, row } from '../support/screen.ts';

const TEXT = {
  is: 'textbox Letter',
  multiline: true,
  focused: true,
  value: 'Dear Sam',
  selection: [8, 8],
};
const EDITOR = app(
  menu('File', ['Open…', 'Save As…', 'Close']),
  menu('Format', ['Page Style…', 'Center', { is: 'menuitem Show Sidebar', checked: true }]),
  ...['Close', 'New', 'Styles', 'Center', 'Undo'].map((name) => `button ${name}`),
  'textbox Font Size',
  { ...TEXT, format: 'rich' },
);
const FILES = app({
  is: 'table',
  has: ['columnheader Name', row('old.txt', 'cell text'), row('Taxes', 'cell folder')],
});

test.for([
  ['click align center', 'click Center'],
  ['open page style', 'click Format'],
  ['hide the sidebar', 'click Format'],
  ['close the document', 'click File'],
  ['close this dialog', 'refuse'],
  ['go to the end of the document', 'press = primary+End'],
  ['undo', 'click Undo'],
  ['new paragraph', 'edit Letter ='],
])('in an editor, “%s”', async ([words, expected]) => {
  expect(brief(await decide(words, EDITOR))).toBe(expected);
});

test('a document is not overwritten for being on the left', async () => {
  expect(brief(await decide('put the calculator on the left', app({ ...TEXT, value: '' })))).toBe(
    'refuse',
  );
});

test('a count goes to the field that it names, and not to the last one used', async () => {
  const form = app('textbox Surname', 'textbox Nights');
  const decision = await decide('make it three nights', form, { it: 'Surname' });
  expect(brief(decision)).toBe('fill Nights = 3');
});

test('a font size is applied with Enter', async () => {
  const { move } = await decide('set the font size to 18', EDITOR);
  const next = await decide('set the font size to 18', EDITOR, { trail: [move] });
  expect(brief(next)).toBe('press Font Size = Enter');
});

test.for([
  ['open the Taxes folder', { gesture: 'double', target: { name: 'Taxes' } }],
  ['rename old.txt to new.txt', { gesture: 'single', target: { name: 'old.txt' } }],
  ['pick the first one', { gesture: 'single', target: { name: 'old.txt' } }],
])('in a list of files, “%s”', async ([words, action]) => {
  expect(await decide(words, FILES)).toMatchObject({ move: { action } });
});

test('a command is not given for an item that did not get selected', async () => {
  const { move } = await decide('delete old.txt', FILES);
  expect(brief(await decide('delete old.txt', FILES, { trail: [move] }))).toBe('refuse');
});

test('a name is typed only where the command asks for it', async () => {
  const words = 'save it as plan';
  const open = app(menu('File', ['Save As…'], true), TEXT);
  const { move } = await decide(words, open);
  expect(brief(await decide(words, app(TEXT), { trail: [move] }))).toBe('refuse');
  const asking = app({ is: 'textbox Name', focused: true, value: 'a.txt', selection: [0, 1] });
  expect(brief(await decide(words, asking, { trail: [move] }))).toBe('fill Name = plan.txt');
});

test('a refusal first closes the menu that was opened for it', async () => {
  const trail = [(await decide('click save as', EDITOR)).move];
  const open = app(menu('File', [{ is: 'menuitem Save As…', disabled: true }], true));
  const leaving = await decide('click save as', open, { trail });
  expect(brief(leaving)).toBe('press = Escape');
  expect(await decide('click save as', EDITOR, { trail: [...trail, leaving.move] })).toMatchObject({
    reason: '“Save As…” is disabled.',
  });
});

test('an item that is selected in place of the one before says so', async () => {
  const files = app({
    is: 'table',
    has: [{ ...row('notes', 'cell text'), selected: true }, row('budget', 'cell sheet')],
  });
  const it = files.controls.find(({ role, name }) => role === 'cell' && name === 'notes').id;
  const { move } = await decide('select budget', files, { it });
  expect(move.summary).toBe('select only “budget”, in place of “notes”');
});

test.for([
  ['delete the first paragraph', { unseen: ['start'] }, 'refuse'],
  ['delete the first paragraph', { unseen: ['end'] }, 'edit'],
  ['delete the last paragraph', { unseen: ['end'] }, 'refuse'],
  ['delete the last paragraph', { unseen: ['start'] }, 'edit'],
  ['delete the last word in the first paragraph', { unseen: ['start'] }, 'refuse'],
  ['replace every pear with plum', { unseen: ['end'] }, 'refuse'],
  ['replace fig with plum', { unseen: ['start', 'end'] }, 'edit'],
  ['delete the last word', { unseen: ['start', 'end'] }, 'edit'],
  ['delete this paragraph', { unseen: ['start', 'end'] }, 'edit'],
  ['delete this paragraph', { unseen: ['start'], selection: undefined }, 'refuse'],
])('in a scrolled document, “%s” with %j', async ([words, state, expected]) => {
  const text = { ...TEXT, format: 'rich', value: 'One pear\nA fig\nNo pear', ...state };
  expect(brief(await decide(words, app(text))).split(' ')[0]).toBe(expected);
});

test('a selection that runs out of view is copied, but not changed in part', async () => {
  const text = { ...TEXT, format: 'rich', value: 'One\nTwo', selection: [0, 7], unseen: ['end'] };
  expect(brief(await decide('delete that', app(text)))).toBe('refuse');
  expect(brief(await decide('copy that', app(text)))).toMatch(/^press .*primary\+c$/);
});

test.for(['select everything in the subject field', 'go to the end of the subject field'])(
  '“%s” leaves the document with the focus alone',
  async (words) => {
    const mail = app({ is: 'textbox Subject', value: 'Lunch' }, { ...TEXT, format: 'rich' });
    expect(brief(await decide(words, mail))).toBe('select Subject');
  },
);
