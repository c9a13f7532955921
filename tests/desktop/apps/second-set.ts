// Cases written after the code was frozen. docs/performance.md has the score of their first run.
import { type Case, given } from './case.ts';
import * as programs from './programs.ts';

const LIST = { 'list.txt': 'milk\neggs\nbread' };
const SETTINGS = '.config/glib-2.0/settings/keyfile';
const BOOKING =
  programs.page(`<label>Guest <input name=guest></label> <label>Remarks <textarea name=remarks></textarea></label>
  <fieldset><legend>Room</legend><label><input type=radio name=room value=single> Single</label>
  <label><input type=radio name=room value=double> Double</label></fieldset>
  <a href="terms.html">Terms of use</a><div style="height: 3000px"></div>
  <label><input type=checkbox name=late> Late checkout</label>`);
const HOTEL = { 'hotel.html': BOOKING, 'terms.html': '<title>Terms</title><p>Be kind.' };
const towns = [
  'Aarhus',
  'Bergen',
  'Cork',
  'Derry',
  'Espoo',
  'Faro',
  'Ghent',
  'Hull',
  'Izmir',
  'Jena',
  'Kiel',
  'Lyon',
  'Malmö',
  'Nice',
  'Oslo',
  'Porto',
  'Quimper',
  'Riga',
];

export const SECOND_SET: Record<string, Case> = {
  'mousepad: open a file from the picker': {
    apps: [programs.mousepad()],
    files: LIST,
    say: ['open the file menu', 'click open', 'click home', 'double click list.txt'],
    check: ({ title }) => title().includes('list.txt'),
  },
  ...given(
    { apps: [programs.mousepad('list.txt')], files: LIST },
    {
      'mousepad: delete a line by its text': {
        say: ['delete the word eggs', 'press control S'],
        check: ({ file }) => /^milk\n+bread$/.test(file('list.txt')),
      },
      'mousepad: replace all in its dialog': {
        say: [
          'click find and replace',
          'put "milk" in search for',
          'put "tea" in replace with',
          'tick replace all in',
          'click replace all',
          'click close',
          'save',
        ],
        check: ({ file }) => file('list.txt') === 'tea\neggs\nbread',
      },
      'mousepad: a disabled item': {
        say: ['click detach tab'],
        ends: 'refused',
        check: ({ titles }) => titles().length === 1,
      },
    },
  ),
  ...given(
    { apps: [programs.mousepad()] },
    {
      'mousepad: a preference': {
        say: ['open preferences', 'turn on show line numbers'],
        check: ({ file }) => file(SETTINGS).includes('show-line-numbers=true'),
      },
      'mousepad: a new window': {
        say: ['new window'],
        check: ({ titles }) => titles().length === 2,
      },
    },
  ),
  'mousepad: close without saving': {
    apps: [programs.galculator, programs.mousepad('list.txt')],
    files: LIST,
    say: ['type "jam"', 'close this window', "click don't save"],
    check: ({ titles, file }) => titles().length === 1 && file('list.txt') === LIST['list.txt'],
  },
  'mousepad: undo that': {
    apps: [programs.mousepad('list.txt')],
    files: { 'list.txt': '' },
    say: ['type "tea"', 'type "and cake"', 'undo that', 'save'],
    check: ({ file }) => file('list.txt') === 'tea',
  },
  ...given(
    { apps: [programs.galculator] },
    {
      'galculator: a difference': {
        say: ['click nine, then click minus, then click four, then click equals'],
        check: ({ copied }) => copied('ctrl+c') === '5',
      },
      'galculator: scientific mode': {
        say: ['switch to scientific mode'],
        check: ({ geometry }) => geometry()[2] > 450,
      },
      'windows: launch by a spoken name': {
        say: ['launch feather pad'],
        check: ({ properties }) => /WM_CLASS.*featherpad/i.test(properties()),
      },
      'windows: launch by kind': {
        say: ['open the file manager'],
        check: ({ title }) => title().includes('Thunar'),
      },
      'windows: quit what is not running': {
        say: ['quit firefox'],
        ends: 'refused',
        check: ({ titles }) => titles().length === 1,
      },
    },
  ),
  ...given(
    { apps: [programs.featherpad('list.txt')], files: LIST },
    {
      'featherpad: upper case from the menu': {
        say: ['select all', 'click to upper case', 'click save'],
        check: ({ file }) => file('list.txt').startsWith('MILK\nEGGS\nBREAD'),
      },
      'featherpad: save under a name': {
        say: ['save as', 'set the file name to "shopping.txt"', 'click save'],
        check: ({ file }) => file('shopping.txt').startsWith(LIST['list.txt']),
      },
    },
  ),
  'featherpad: close a tab': {
    apps: [programs.featherpad('list.txt', 'more.txt')],
    files: { ...LIST, 'more.txt': 'jam' },
    say: ['go to the more.txt tab', 'close this tab'],
    check: ({ title }) => title().includes('list.txt'),
  },
  ...given(
    { apps: [programs.mousepad(), programs.galculator] },
    {
      'windows: snap left by name': {
        say: ['move the mousepad window to the left', 'switch to mousepad'],
        check: ({ geometry, title }) =>
          title().includes('Mousepad') && geometry()[0] < 5 && Math.abs(geometry()[2] - 720) < 10,
      },
      'windows: the previous one': {
        say: ['go to the previous window'],
        check: ({ title }) => title().includes('Mousepad'),
      },
    },
  ),
  'windows: maximise, then restore': {
    apps: [programs.featherpad()],
    say: ['maximise', 'restore this window'],
    check: ({ properties }) => !properties().includes('MAXIMIZED_VERT'),
  },
  'windows: two fit, and the user picks': {
    apps: [
      programs.mousepad('plan one.txt'),
      programs.mousepad('plan two.txt'),
      programs.galculator,
    ],
    say: ['switch to the plan window'],
    ends: 'asked',
    check: ({ title }) => title() === 'galculator',
  },
  ...given(
    { apps: [programs.zenity('--list', '--column=Town', ...towns)] },
    {
      'zenity: a row out of view': {
        say: ['select Quimper', 'click OK'],
        check: ({ output }) => output() === 'Quimper',
      },
      'zenity: a row that is not there': {
        say: ['select Osaka'],
        ends: 'refused',
        check: ({ output }) => output() === '',
      },
    },
  ),
  'zenity: copy between fields': {
    apps: [programs.zenity('--forms', '--add-entry=Billing city', '--add-entry=Shipping city')],
    say: [
      'set the billing city to Tromsø',
      'copy the billing city to the shipping city',
      'press OK',
    ],
    check: ({ output }) => output() === 'Tromsø|Tromsø',
  },
  'zenity: two fields fit': {
    apps: [programs.zenity('--forms', '--add-entry=Home phone', '--add-entry=Work phone')],
    say: ['put 555 in the phone', '2', 'click OK'],
    check: ({ output }) => output() === '|555',
  },
  'zenity: a slider by steps': {
    apps: [programs.zenity('--scale', '--text=Brightness', '--value=40')],
    say: ['increase the brightness by ten', 'click OK'],
    check: ({ output }) => output() === '50',
  },
  'terminal: a new tab': {
    apps: [programs.terminal],
    say: ['open the file menu', 'click open tab', 'type "touch second"', 'press enter', 'confirm'],
    check: ({ exists }) => exists('second'),
  },
  'thunar: up a folder': {
    apps: [programs.thunar('Music/Jazz')],
    files: { 'Music/Jazz/a.txt': '' },
    say: ['click open parent'],
    check: ({ title }) => title().startsWith('Music'),
  },
  'thunar: rename in the list view': {
    apps: [programs.thunar('Papers')],
    files: { 'Papers/draft.txt': 'x' },
    say: [
      'click list view',
      'right click draft.txt',
      'click rename',
      'press control A',
      'type "final.txt"',
      'click rename',
    ],
    check: ({ exists }) => exists('Papers/final.txt'),
  },
  ...given(
    { apps: [programs.calculator] },
    {
      'calculator: a quotient': {
        say: ['press eight', 'press divide', 'press two', 'press equals'],
        check: ({ copied }) => copied('ctrl+a', 'ctrl+c') === '4',
      },
      'calculator: typed': {
        say: ['type "12+30"', 'press enter'],
        check: ({ copied }) => copied('ctrl+a', 'ctrl+c') === '42',
      },
    },
  ),
  ...given(
    { apps: [programs.textEditor('list.txt')], files: LIST },
    {
      'text editor: a new tab': {
        say: ['open a new tab'],
        check: ({ title }) => title().startsWith('New Document'),
      },
      'text editor: replace a word': {
        say: ['replace bread with rice', 'press control S'],
        check: ({ file }) => file('list.txt').trim() === 'milk\neggs\nrice',
      },
    },
  ),
  'speedcrunch: degrees': {
    apps: [programs.speedcrunch],
    say: ['click degree', 'type "sin(30)"', 'press enter', 'click copy last result'],
    check: ({ copied }) => copied('shift') === '0.5',
  },
  'writer: centre a paragraph': {
    apps: [programs.writer('a.fodt')],
    files: { 'a.fodt': programs.fodt('Minutes') },
    say: ['click align center', 'save'],
    check: ({ file }) =>
      /<office:automatic-styles>[^]*fo:text-align="center"[^]*<\/office:automatic-styles>/.test(
        file('a.fodt'),
      ),
  },
  'writer: insert a table': {
    apps: [programs.writer('a.fodt')],
    files: { 'a.fodt': programs.fodt('') },
    say: ['open the table menu', 'click insert table', 'set rows to five', 'click insert', 'save'],
    check: ({ file }) => file('a.fodt').match(/<table:table-row/g).length === 5,
  },
  'writer: correct a word': {
    apps: [programs.writer('a.fodt')],
    files: { 'a.fodt': programs.fodt('See you on Monday.', 'Bring the keys.') },
    say: ['replace keys with maps', 'save'],
    check: ({ file }) =>
      file('a.fodt')
        .replace(/<[^>]*>/g, '')
        .includes('Bring the maps.'),
  },
  'calc: a formula': {
    apps: [programs.calc('a.fods')],
    files: { 'a.fods': programs.fods() },
    say: ['put 20 in A1', 'put 22 in A2', 'put "=A1+A2" in A3', 'save'],
    check: ({ file }) =>
      /table:formula="[^"]*A1[^"]*A2[^"]*"[^>]*office:value="42"/.test(file('a.fods')),
  },
  ...given(
    { apps: [programs.firefox('hotel.html')], files: HOTEL },
    {
      'firefox: a radio button and text': {
        say: ['set guest to "Zoë Ng"', 'choose double'],
        check: ({ title }) => title().startsWith('["Zoë Ng","","double"]'),
      },
      'firefox: a checkbox far below': {
        say: ['tick late checkout'],
        check: ({ title }) => title().startsWith('["","","on"]'),
      },
      'firefox: a link, and back': {
        say: ['click terms of use', 'go back', 'go forward'],
        check: ({ title }) => title().startsWith('Terms'),
      },
    },
  ),
};
