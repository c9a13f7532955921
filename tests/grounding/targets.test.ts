import { describe, expect, test } from 'vitest';
import { plan } from '../../actors/planner/index.ts';
import { brief, decide, row, screen } from '../support/screen.ts';

const on = (observation, cases) =>
  test.each(Object.entries(cases))('%s', async (text, expected) =>
    expect(brief(await decide(text, observation))).toBe(expected),
  );

describe('names', () =>
  on(
    screen(
      'button Save',
      'button Save as',
      'button Don’t save',
      'link Sign in',
      'link Contact us',
      'button Zoom out',
      'textbox Username',
      'checkbox Weekly digest',
      'link Page 2',
      'link Plan B',
      'button Delete workspace',
      { is: 'button Transfer', disabled: true },
      { is: 'button', id: 'gear', hints: ['cog'] },
      'button ×',
      'checkbox Ireland',
      'checkbox Leave with a neighbour',
      'button Copy link',
      'textbox To',
      'textbox From date',
    ),
    {
      'click Save': 'click Save',
      'save as': 'click Save as',
      'don’t save': 'click Don’t save',
      'log in': 'click Sign in',
      'click sign out': 'refuse',
      'click About us': 'refuse',
      'click zoom in': 'refuse',
      'go to the user name': 'focus Username',
      'tick weakly digest': 'click Weekly digest',
      'click page two': 'click Page 2',
      'click plan A': 'refuse',
      'remove the workspace': 'click Delete workspace',
      'click Delete account': 'refuse',
      'click Transfer': 'refuse',
      'click the gear': 'click gear',
      'open settings': 'click gear',
      'click the x': 'click ×',
      'tick Iceland': 'refuse',
      'tick leave with a neighbor': 'click Leave with a neighbour',
      'click copy link': 'click Copy link',
      'put Ada in the To field': 'fill To = Ada',
      'go to the to date': 'refuse',
    },
  ));

const address = (name) => ({
  is: `group ${name}`,
  has: ['textbox Full name', 'textbox City', 'button Save'],
});

describe('sections', () => {
  const page = screen(address('Billing address'), address('Shipping address'));
  on(page, {
    'click Save': 'ask',
    'click Save under shipping': 'click Shipping address > Save',
    'save the billing address': 'click Billing address > Save',
    'put Oslo in the shipping city': 'fill Shipping address > City = Oslo',
    'set the name in the billing section to Ada': 'fill Billing address > Full name = Ada',
    'set the postal city to Oslo': 'refuse',
    'click the second Save': 'click Shipping address > Save',
    'click the bottom Save button': 'click Shipping address > Save',
    'go to the third text field': 'focus Shipping address > Full name',
    'go to the field below the billing name': 'focus Billing address > City',
    'click the third Save': 'refuse',
    'for shipping, make the city Oslo': 'fill Shipping address > City = Oslo',
    'the billing city, go to it': 'focus Billing address > City',
    'the shipping city will be Oslo': 'fill Shipping address > City = Oslo',
  });

  test('a tie goes to the section of the step before', async () => {
    const decision = await decide('save', page, { it: 'Shipping address > City' });
    expect(brief(decision)).toBe('click Shipping address > Save');
  });
});

describe('records', () =>
  on(
    screen({
      is: 'table Members',
      has: ['Maria', 'Ann Lee', 'Mary Ann Lee', 'Daniel', 'John', 'Order 1042'].map((name) =>
        row(name, 'checkbox', 'button Edit', 'button Delete'),
      ),
    }),
    {
      'delete Maria': 'click Members > Maria > Delete',
      'delete Marian': 'refuse',
      'delete Mario': 'refuse',
      'delete Danielle': 'refuse',
      'delete Jon': 'click Members > John > Delete',
      'edit Ann Lee': 'click Members > Ann Lee > Edit',
      'edit Lee': 'ask',
      'click Edit for the user Daniel': 'click Members > Daniel > Edit',
      'edit Daniel’s booking': 'click Members > Daniel > Edit',
      'edit order ten forty two': 'click Members > Order 1042 > Edit',
      'edit order 1043': 'refuse',
      'tick Daniel': 'click Members > Daniel > checkbox',
      'select John': 'click Members > John > checkbox',
      'delete the second row': 'click Members > Ann Lee > Delete',
      'click Edit in row four': 'click Members > Daniel > Edit',
      'click the last Edit': 'click Members > Order 1042 > Edit',
      'tick the second to last row': 'click Members > John > checkbox',
      'click the Edit next to Maria': 'click Members > Maria > Edit',
      'click the button to the right of Edit in the first row': 'click Members > Maria > Delete',
      'I might delete Maria later': 'refuse',
      'should I delete Maria': 'refuse',
      'can I delete Maria?': 'refuse',
      'I deleted Maria': 'refuse',
      'on row number four, press edit': 'click Members > Daniel > Edit',
      'can we get Daniel deleted': 'click Members > Daniel > Delete',
    },
  ));

describe('what is hidden or covered', () =>
  on(
    screen(
      { is: 'button Publish', obstacle: 'modal' },
      { is: 'button Save', obstacle: 'modal' },
      {
        is: 'dialog Rename',
        has: [
          'button Save changes',
          'button Close account',
          'button Cancel',
          { is: 'button More', expanded: false },
          { is: 'menuitem Export', obstacle: 'closed', opener: 'Rename > More' },
        ],
      },
    ),
    {
      'click Save': 'click Rename > Save changes',
      'click Publish': 'refuse',
      'close this dialog': 'click Rename > Cancel',
      'click Export': 'click Rename > More',
    },
  ));

describe('states', () =>
  on(
    screen(
      { is: 'checkbox Offers', checked: true },
      'switch Night mode',
      { is: 'group Paid with', has: [{ is: 'radio Card', checked: true }, 'radio Cash'] },
      'text Do you smoke?',
      { is: 'radio Yes', id: 'smokes' },
      'radio No',
      'text Do you drive?',
      { is: 'radio Yes', id: 'drives' },
      'radio No',
    ),
    {
      'tick Offers': 'already',
      'stop sending me offers': 'click Offers',
      'make sure night mode is off': 'already',
      'set night mode to on': 'click Night mode',
      'switch to night mode': 'click Night mode',
      'I paid with cash': 'click Paid with > Cash',
      'set paid with to cash': 'click Paid with > Cash',
      'untick Card': 'refuse',
      'choose yes': 'ask',
      'choose yes for do you drive': 'click drives',
      'answer yes to do you smoke': 'click smokes',
      'cash is king': 'refuse',
    },
  ));

describe('review', () => {
  const page = screen('button Delete workspace', 'button Rename');
  test.each([
    ['click Delete workspace', 'named'],
    ['remove the workspace', 'inferred'],
    ['click the first button', 'inferred'],
    ['click the second button', undefined],
  ])('%s', async (text, risk) => expect((await decide(text, page)).move.risk).toBe(risk));
});

describe('verbs that are not in the grammar', () =>
  on(
    screen(
      row('Autumn river', 'button Queue'),
      row('Night train', 'button Queue'),
      { is: 'switch Record the show', checked: true },
      'switch Mute alerts',
      'text Postcode',
      { is: 'combobox Mode', options: ['Economy'], box: [0, 640, 180, 30] },
    ),
    {
      'queue up Autumn river': 'click Autumn river > Queue',
      'stop recording the show': 'click Record the show',
      'turn alerts off': 'click Mute alerts',
      'put the mode on economy': 'choose Mode = Economy',
      'set the postcode to economy': 'refuse',
    },
  ));

describe('tabs of a page', () =>
  on(
    screen(
      { is: 'tab Details', selected: true },
      { is: 'tab Payment', selected: false },
      'link Next page',
    ),
    {
      'next tab': 'click Payment',
      'next page': 'click Next page',
      'tick gift wrap': 'click Payment',
      'one more thing': 'refuse',
    },
  ));

describe('words beside a field that has its own name', () =>
  on(
    screen(
      { is: 'text Postcode', box: [0, 0, 80, 30] },
      { is: 'textbox Town', box: [300, 0, 180, 30] },
    ),
    { 'set the postcode to 90210': 'refuse' },
  ));

test('a sheet of options with a nameless backdrop is chosen from', async () => {
  const sheet = screen({ is: 'button Payment Card', obstacle: 'modal' }, 'button', {
    is: 'dialog Ways',
    has: ['button Card', 'button Cash'],
  });
  const trail = [
    { purpose: 'open', subject: 'Payment Card', reading: 0, action: { kind: 'click' } },
  ];
  expect(brief(await decide('change the payment to cash', sheet, { trail }))).toBe(
    'click Ways > Cash',
  );
});

const layouts = screen(
  { is: 'group', hints: ['sidebar'], has: ['link Holidays', 'link Equipment'] },
  'link Friday',
  { is: 'group Urgency', has: ['radio Low', 'radio High'] },
  'textbox ZIP code',
  'textbox Places',
  'button Add to basket',
  { is: 'textbox PIN', secure: true },
  'button Delete Marian',
  { is: 'combobox Host', options: ['Sean Doyle', 'Catherine Boyle'], chosen: [] },
  'text Turn on gift wrap, then save',
  'switch Gift wrap',
);

test.each(
  Object.entries({
    'click the last link in the sidebar': 'click group > Equipment',
    'zip code zero two one three nine': 'fill ZIP code = 02139',
    'set places to twenty six': 'fill Places = 26',
    'set the host to Shawn Doyle': 'choose Host = Sean Doyle',
    'set the host to Kathryn Boyle': 'choose Host = Catherine Boyle',
    'set the zip code to capital T capital R four one seven': 'fill ZIP code = TR417',
    'make places the same as the floor': 'refuse',
    'hang on, don’t delete Marian yet': 'refuse',
    'urgency low, no wait, high': 'click Urgency > High',
    'set the PIN to four eight two zero': 'fill PIN = 4820',
    'set the PIN to four winds': 'fill PIN = four winds',
    'open my cart': 'refuse',
    'lose the gift wrap': 'already',
    'I’d like it high': 'click Urgency > High',
    'my sister flies high over the sea': 'refuse',
  }),
)('%s', async (text, expected) => expect(brief(await decide(text, layouts))).toBe(expected));

test('a name that only sounds the same does not skip review', async () => {
  expect((await decide('click delete Marion', layouts)).move.risk).toBe('inferred');
});

test('a sentence on screen does not join the steps that it spells', () => {
  const request = { text: 'Turn on gift wrap, then save', observation: layouts, memory: {} };
  expect(plan(request).at(-1).steps).toHaveLength(2);
});

test.each(['make sure paid is ticked for the hall', 'change the buyer for the cake to Nina'])(
  '“%s” overwrites no cell of a table that has no headers',
  async (text) => {
    const table = screen({
      is: 'table Costs',
      has: [row('Hall', 'cell 250'), row('Cake', 'cell 60')],
    });
    expect(brief(await decide(text, table))).toBe('refuse');
  },
);
