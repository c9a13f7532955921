// Cases that the code was developed against.
import { type Case, given } from './case.ts';
import * as programs from './programs.ts';

const NOTE = { 'note.txt': 'one two three' };
const ORDER =
  programs.page(`<label>City <input name=city></label> <label><input type=checkbox name=gift> Gift wrap</label>
  <label>Size <select name=size><option>Small<option>Large</select></label>`);
const fruit = [
  '--column',
  'Buy',
  '--column',
  'Item',
  'FALSE',
  'Apples',
  'FALSE',
  'Pears',
  'FALSE',
  'Plums',
];

export const FIRST_SET: Record<string, Case> = {
  'mousepad: type and save': {
    apps: [programs.mousepad('new.txt')],
    say: ['type "Zoë paid 5 € — 東京"', 'save'],
    check: ({ file }) => file('new.txt') === 'Zoë paid 5 € — 東京',
  },
  ...given(
    { apps: [programs.mousepad('note.txt')], files: NOTE },
    {
      'mousepad: save as, from a closed menu': {
        say: ['save as', 'set the name to "copy.txt"', 'click save'],
        check: ({ file }) => file('copy.txt') === 'one two three',
      },
      'mousepad: a submenu': {
        say: ['press control A', 'click to uppercase', 'save'],
        check: ({ file }) => file('note.txt') === 'ONE TWO THREE',
      },
      'mousepad: the context menu': {
        say: ['open the context menu', 'click select all'],
        check: ({ copied }) => copied('ctrl+c') === 'one two three',
      },
      'mousepad: a command that is not there': {
        say: ['click export to PDF'],
        ends: 'refused',
        check: ({ titles }) => titles().length === 1,
      },
      'mousepad: replace a word': {
        say: ['replace two with four', 'save'],
        check: ({ file }) => file('note.txt') === 'one four three',
      },
    },
  ),
  ...given(
    { apps: [programs.mousepad()] },
    {
      'mousepad: a menu item that toggles': {
        say: ['toggle word wrap'],
        check: ({ file }) => file('.config/glib-2.0/settings/keyfile').includes('word-wrap=true'),
      },
      'galculator: opened and worked in one sentence': {
        say: ['open galculator, then click seven'],
        check: ({ title, copied }) => title() === 'galculator' && copied('ctrl+c') === '7',
      },
      'windows: maximise': {
        say: ['maximize this window'],
        check: ({ properties }) => properties().includes('MAXIMIZED_VERT'),
      },
      'windows: snap': {
        say: ['snap right'],
        check: ({ geometry }) => Math.abs(geometry()[0] - 720) < 5 && geometry()[3] > 850,
      },
      'windows: opening what is not installed opens no file': {
        say: ['open photoshop'],
        ends: 'refused',
        check: ({ titles }) => titles().length === 1,
      },
    },
  ),
  'mousepad: next tab': {
    apps: [programs.mousepad('a.txt', 'b.txt')],
    files: { 'a.txt': 'a', 'b.txt': 'b' },
    say: ['previous tab'],
    check: ({ title }) => title().includes('a.txt'),
  },
  ...given(
    { apps: [programs.galculator] },
    {
      'galculator: a sum': {
        say: ['click seven', 'click plus', 'click two', 'click equals'],
        check: ({ copied }) => copied('ctrl+c') === '9',
      },
      'windows: an app that is not installed': {
        say: ['open photoshop'],
        ends: 'refused',
        check: ({ titles }) => titles().length === 1,
      },
      'windows: quitting what is not installed quits nothing else': {
        say: ['quit photoshop'],
        ends: 'refused',
        check: ({ titles }) => titles().length === 1,
      },
    },
  ),
  'featherpad: type and save': {
    apps: [programs.featherpad('note.txt')],
    files: { 'note.txt': '' },
    say: ['type "Grüße"', 'save'],
    check: ({ file }) => file('note.txt').trim() === 'Grüße',
  },
  ...given(
    { apps: [programs.featherpad('note.txt')], files: NOTE },
    {
      'featherpad: save as is not save': {
        say: ['type "x"', 'click save as'],
        check: ({ title, file }) =>
          /save as/i.test(title()) && file('note.txt') === 'one two three',
      },
      'featherpad: new tab': {
        say: ['new tab'],
        check: ({ title }) => title() === 'Untitled',
      },
    },
  ),
  'featherpad: a preference out of view': {
    apps: [programs.featherpad()],
    say: [
      'open preferences',
      'tick close window on closing its last tab',
      'close the dialog',
      'quit this app',
    ],
    check: ({ file }) => file('.config/featherpad/fp.conf').includes('closeWithLastTab=true'),
  },
  'windows: switch by app': {
    apps: [programs.mousepad(), programs.galculator],
    say: ['switch to the text editor'],
    check: ({ title }) => title().includes('Mousepad'),
  },
  'windows: switch by title': {
    apps: [programs.mousepad('budget.txt'), programs.mousepad('diary.txt'), programs.galculator],
    say: ['go to the budget window'],
    check: ({ title }) => title().includes('budget'),
  },
  ...given(
    { apps: [programs.galculator, programs.mousepad()] },
    {
      'windows: minimise another': {
        say: ['minimise mousepad'],
        check: ({ title }) => title() === 'galculator',
      },
      'windows: quit': {
        say: ['quit galculator'],
        check: ({ titles }) => titles().length === 1 && titles()[0].includes('Mousepad'),
      },
      'windows: list': {
        say: ['what apps are running'],
        check: ({ result }) =>
          result.message === 'Open: Galculator and Mousepad.' ||
          result.message === 'Open: Mousepad and Galculator.',
      },
    },
  ),
  'zenity: fields named by their captions': {
    apps: [
      programs.zenity(
        '--forms',
        '--add-entry=First name',
        '--add-entry=City',
        '--add-password=Password',
      ),
    ],
    say: ['put Oslo in the city', 'set first name to Ann', 'click OK'],
    check: ({ output }) => output() === 'Ann|Oslo|',
  },
  'zenity: checkbox cells': {
    apps: [programs.zenity('--list', '--checklist', '--height=300', ...fruit)],
    say: ['tick pears', 'tick plums, then click OK'],
    check: ({ output }) => output() === 'Pears|Plums',
  },
  'zenity: a slider': {
    apps: [programs.zenity('--scale', '--text=Volume', '--value=20')],
    say: ['set the volume to 65', 'OK'],
    check: ({ output }) => output() === '65',
  },
  'zenity: a combo box': {
    apps: [programs.zenity('--forms', '--add-combo=Size', '--combo-values=Small|Medium|Large')],
    say: ['set the size to large', 'click OK'],
    check: ({ output }) => output() === 'Large',
  },
  ...given(
    { apps: [programs.terminal] },
    {
      'terminal: Enter waits for confirm': {
        say: ['type "touch made"', 'press enter'],
        ends: 'needs_approval',
        check: ({ exists }) => !exists('made'),
      },
      'terminal: a confirmed command': {
        say: ['type "touch made"', 'press enter', 'confirm'],
        check: ({ exists }) => exists('made'),
      },
    },
  ),
  'thunar: a new folder': {
    apps: [programs.thunar('.')],
    say: ['new folder', 'type "Taxes"', 'click create'],
    check: ({ exists }) => exists('Taxes'),
  },
  'thunar: open a folder': {
    apps: [programs.mousepad()],
    files: { 'Downloads/a.txt': '' },
    say: ['open the downloads folder'],
    check: ({ title }) => title().startsWith('Downloads'),
  },
  ...given(
    { apps: [programs.calculator] },
    {
      'calculator: a product': {
        say: ['click six', 'click multiply', 'click seven', 'click equals'],
        check: ({ copied }) => copied('ctrl+a', 'ctrl+c') === '42',
      },
      'calculator: a popover': {
        say: ['click mode selection', 'click financial'],
        check: ({ geometry }) => geometry()[2] > 500,
      },
    },
  ),
  'text editor: type and save': {
    apps: [programs.textEditor('note.txt')],
    files: { 'note.txt': '' },
    say: ['type "hello there"', 'click menu', 'click save'],
    check: ({ file }) => file('note.txt').trim() === 'hello there',
  },
  'speedcrunch: an expression': {
    apps: [programs.speedcrunch],
    say: ['type "6*7"', 'press enter', 'copy last result'],
    check: ({ copied }) => copied('shift') === '42',
  },
  'writer: type and save': {
    apps: [programs.writer('a.fodt')],
    files: { 'a.fodt': programs.fodt('') },
    say: ['type "Dear Zoë"', 'click save'],
    check: ({ file }) => file('a.fodt').includes('Dear Zoë'),
  },
  'writer: bold from the toolbar': {
    apps: [programs.writer('a.fodt')],
    files: { 'a.fodt': programs.fodt('one two', 'three four') },
    say: ['select three', 'click bold', 'save'],
    check: ({ file }) => /<text:span[^>]*>three<\/text:span> four/.test(file('a.fodt')),
  },
  ...given(
    { apps: [programs.calc('a.fods')], files: { 'a.fods': programs.fods() } },
    {
      'calc: a cell by its address': {
        say: ['put 125 in B2', 'save'],
        check: ({ file }) =>
          /<table:table-cell\/>\s*<table:table-cell office:value-type="float" office:value="125"/.test(
            file('a.fods'),
          ),
      },
      'calc: a cell out of view': {
        say: ['set T200 to seven', 'save'],
        check: ({ file }) =>
          /columns-repeated="19"\/>\s*<table:table-cell office:value-type="float" office:value="7"/.test(
            file('a.fods'),
          ) && /rows-repeated="199"/.test(file('a.fods')),
      },
    },
  ),
  ...given(
    { apps: [programs.firefox('order.html')], files: { 'order.html': ORDER } },
    {
      'firefox: a form': {
        say: ['put Oslo in the city', 'tick gift wrap', 'set size to large'],
        check: ({ title }) => title().startsWith('["Oslo","on","Large"]'),
      },
      'firefox: new tab': {
        say: ['new tab'],
        check: ({ title }) => !title().startsWith('Page'),
      },
    },
  ),
};
