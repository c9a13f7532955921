import { expect, test } from 'vitest';
import { brief, decide, row, screen } from '../support/screen.ts';

const form = screen(
  { is: 'spinbutton Seats', editable: true, value: '8', range: { now: 8, min: 1, max: 50 } },
  { is: 'spinbutton Price', editable: true, value: '200', range: { now: 200, min: 0, max: 900 } },
  { is: 'textbox Copies', value: '7' },
  { is: 'textbox Subject', value: 'Meeting at' },
  { is: 'textbox Agenda', value: 'Kick-off on' },
  { is: 'textbox Letter', value: undefined, multiline: true, format: 'rich' },
  { is: 'combobox Language', options: ['English', 'Swedish'], chosen: ['English'] },
  { is: 'combobox Guests', has: ['button Remove Ann Lee', 'button Remove Ann Wu'] },
  'textbox Fee',
  'textbox File name',
  'textbox Doctor',
  'textbox Phone',
  'checkbox Fragile',
);

test.each(
  Object.entries({
    'is it fragile': 'refuse',
    'do we need twelve seats': 'refuse',
    'should I use Swedish': 'refuse',
    'it shouldn’t be Swedish': 'refuse',
    'have it in Swedish': 'choose Language = Swedish',
    'change the seats by two': 'refuse',
    'seats under ten': 'refuse',
    'remove two from seats': 'refuse',
    'add two to copies': 'fill Copies = 9',
    'increase the price by ten percent': 'fill Price = 220',
    'set the fee to fifty cents': 'fill Fee = 0.50',
    'add 10:30 to the subject': 'edit Subject =  10:30',
    'add March 3 to the agenda': 'edit Agenda =  March 3',
    'add thanks to the letter': 'refuse',
    'remove Ann Wu from guests': 'click Guests > Remove Ann Wu',
    'remove Ann from guests': 'refuse',
    'set file name to Trial period report': 'fill File name = Trial period report',
    'set file name to Budget plus forecast': 'fill File name = Budget plus forecast',
    'set file name to report period pdf': 'fill File name = report.pdf',
    'set phone to one eight hundred five five five one two': 'fill Phone = 180055512',
    'set doctor to Dr Um': 'fill Doctor = Dr Um',
    'set doctor to um Dr Lee': 'fill Doctor = Dr Lee',
  }),
)('%s', async (text, expected) => expect(brief(await decide(text, form))).toBe(expected));

test('“Low stock” is no way to sort, unless it stands among them', async () => {
  const table = {
    is: 'table Goods',
    has: [
      { is: 'row Head', has: ['columnheader Name', 'columnheader Stock'] },
      row('Lamp', 'cell 2'),
    ],
  };
  const list = (name) => ({
    is: `combobox ${name}`,
    options: ['Any', 'Low stock'],
    chosen: ['Any'],
  });
  const sorted = async (control) => brief(await decide('sort by stock', screen(control, table)));
  expect(await sorted('checkbox Low stock')).toBe('click Goods > Head > Stock');
  expect(await sorted(list('Status'))).toBe('click Goods > Head > Stock');
  expect(await sorted(list('Sort by'))).toBe('choose Sort by = Low stock');
});

test('of two buttons equally near, neither is “the button next to” it', async () => {
  const between = (gap) =>
    screen(
      { is: 'button Less', box: [0, 0, 40, 20] },
      { is: 'text Tickets', box: [48, 0, 60, 20] },
      { is: 'button More', box: [108 + gap, 0, 40, 20] },
    );
  const said = 'click the button next to tickets';
  expect(brief(await decide(said, between(9)))).toMatch(/^ask/);
  expect(brief(await decide(said, between(60)))).toBe('click Less');
});
