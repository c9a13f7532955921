// Cases written after the faults that the second set found were fixed, and the code frozen again.
import { type Case, given } from './case.ts';
import * as programs from './programs.ts';

const MEMO = { 'memo.txt': 'Call Ana on Friday.' };
const SETTINGS = '.config/glib-2.0/settings/keyfile';
const SURVEY = {
  'survey.html':
    programs.page(`<input name=mail placeholder="Email address"> <label>Age <input name=age type=number value=30></label>
    <label>Language <select name=language><option>English<option>Français<option>Deutsch</select></label>
    <label><input type=checkbox name=news checked> Newsletter</label>`),
};
const staff = [
  '--column=Name',
  '--column=Team',
  'Ines',
  'Sales',
  'Omar',
  'Legal',
  'Petra',
  'Design',
];
const extras = [
  '--column=Add',
  '--column=Extra',
  'TRUE',
  'Cheese',
  'TRUE',
  'Olives',
  'FALSE',
  'Basil',
];

export const THIRD_SET: Record<string, Case> = {
  ...given(
    { apps: [programs.mousepad('memo.txt')], files: MEMO },
    {
      'mousepad: insert after a word': {
        say: ['insert "Lopez" after Ana', 'save the file'],
        check: ({ file }) => file('memo.txt') === 'Call Ana Lopez on Friday.',
      },
      'mousepad: lower case from a submenu': {
        say: ['select all', 'open the edit menu', 'open convert', 'click to lowercase', 'save'],
        check: ({ file }) => file('memo.txt') === 'call ana on friday.',
      },
      'mousepad: cancel the picker': {
        say: ['click save as', 'cancel'],
        check: ({ titles }) => titles().length === 1,
      },
      'mousepad: a new document': {
        say: ['create a new document'],
        check: ({ title }) => title().includes('Untitled'),
      },
    },
  ),
  ...given(
    { apps: [programs.mousepad()] },
    {
      'mousepad: a spin button': {
        say: ['click preferences', 'go to the editor tab', 'set the tab width to four'],
        check: ({ file }) => file(SETTINGS).includes('tab-width=4'),
      },
      'windows: the top half': {
        say: ['snap this window to the top half'],
        check: ({ geometry }) => geometry()[2] > 1400 && geometry()[3] < 460,
      },
      'windows: no other display': {
        say: ['move this window to the other monitor'],
        ends: 'refused',
        check: ({ geometry }) => geometry()[2] < 800,
      },
    },
  ),
  'mousepad: a menu is closed again': {
    apps: [programs.mousepad('memo.txt')],
    files: { 'memo.txt': '' },
    say: ['open the search menu', 'close the menu', 'type "done"', 'save'],
    check: ({ file }) => file('memo.txt') === 'done',
  },
  ...given(
    { apps: [programs.galculator] },
    {
      'galculator: a product in one breath': {
        say: ['click eight and then click times and then click three and then click equals'],
        check: ({ copied }) => copied('ctrl+c') === '24',
      },
      'galculator: a key it lacks': {
        say: ['click tangent'],
        ends: 'refused',
        check: ({ copied }) => copied('ctrl+c') === '0',
      },
      'windows: start a terminal': {
        say: ['start the terminal'],
        check: ({ properties }) => /WM_CLASS.*xfce4-terminal/.test(properties()),
      },
    },
  ),
  'featherpad: sort lines': {
    apps: [programs.featherpad('memo.txt')],
    files: { 'memo.txt': 'pear\napple\nfig' },
    say: ['press control A', 'click sort lines', 'save'],
    check: ({ file }) => file('memo.txt').startsWith('apple\nfig\npear'),
  },
  'featherpad: a combo box in its preferences': {
    apps: [programs.featherpad()],
    say: [
      'open the options menu',
      'click preferences',
      'set the tab position to west',
      'click close',
      'quit featherpad',
    ],
    check: ({ file }) => file('.config/featherpad/fp.conf').includes('tabPosition=2'),
  },
  'featherpad: next tab': {
    apps: [programs.featherpad('memo.txt', 'todo.txt')],
    files: { ...MEMO, 'todo.txt': 'x' },
    say: ['click the memo.txt tab', 'next tab'],
    check: ({ title }) => title().includes('todo.txt'),
  },
  'windows: bring one back': {
    apps: [programs.galculator, programs.mousepad()],
    say: ['minimize the window', 'bring up mousepad'],
    check: ({ title }) => title().includes('Mousepad'),
  },
  'windows: close another by name': {
    apps: [programs.featherpad(), programs.mousepad('memo.txt'), programs.galculator],
    files: MEMO,
    say: ['close the memo window', 'confirm'],
    check: ({ titles }) => titles().length === 2 && !titles().join().includes('memo'),
  },
  'windows: across two apps': {
    apps: [programs.galculator, programs.mousepad('memo.txt')],
    files: { 'memo.txt': '' },
    say: [
      'switch to galculator and click five',
      'copy that',
      'switch to mousepad, then paste, then save',
    ],
    check: ({ file }) => file('memo.txt') === '5',
  },
  'zenity: a row by another cell': {
    apps: [programs.zenity('--list', '--height=300', ...staff)],
    say: ['select the legal row', 'click OK'],
    check: ({ output }) => output() === 'Omar',
  },
  'zenity: untick': {
    apps: [programs.zenity('--list', '--checklist', '--height=300', ...extras)],
    say: ['untick olives and tick basil', 'OK'],
    check: ({ output }) => output() === 'Cheese|Basil',
  },
  'zenity: clear and retype': {
    apps: [programs.zenity('--entry', '--text=Nickname', '--entry-text=old')],
    say: ['clear the nickname', 'type "Bo"', 'hit enter'],
    check: ({ output }) => output() === 'Bo',
  },
  'zenity: the second field': {
    apps: [
      programs.zenity('--forms', '--add-entry=Street', '--add-entry=Town', '--add-entry=Country'),
    ],
    say: ['put Leeds in the second field', 'click OK'],
    check: ({ output }) => output() === '|Leeds|',
  },
  'terminal: a declined command': {
    apps: [programs.terminal],
    say: ['type "touch nope"', 'hit enter'],
    ends: 'needs_approval',
    check: ({ exists }) => !exists('nope'),
  },
  'thunar: the location bar': {
    apps: [programs.thunar('.')],
    files: { 'Photos/a.txt': '' },
    say: ['press control L', 'press control A', 'type "~/Photos"', 'press enter'],
    check: ({ title }) => title().startsWith('Photos'),
  },
  'calculator: a square root': {
    apps: [programs.calculator],
    say: ['click root', 'click nine', 'click calculate result'],
    check: ({ copied }) => copied('ctrl+a', 'ctrl+c') === '3',
  },
  'text editor: delete a word': {
    apps: [programs.textEditor('memo.txt')],
    files: MEMO,
    say: ['delete "on Friday"', 'press control S'],
    check: ({ file }) => /^Call Ana ?\.\n?$/.test(file('memo.txt')),
  },
  'speedcrunch: hexadecimal': {
    apps: [programs.speedcrunch],
    say: ['click hexadecimal', 'type "255"', 'press enter', 'copy last result'],
    check: ({ copied }) => copied('shift') === '0xFF',
  },
  'writer: italic by voice': {
    apps: [programs.writer('a.fodt')],
    files: { 'a.fodt': programs.fodt('A truly fine day') },
    say: ['make truly italic', 'save'],
    check: ({ file }) => /<text:span[^>]*>truly<\/text:span>/.test(file('a.fodt')),
  },
  'writer: a page break': {
    apps: [programs.writer('a.fodt')],
    files: { 'a.fodt': programs.fodt('Cover') },
    say: ['press end', 'click page break', 'save'],
    check: ({ file }) =>
      /<office:automatic-styles>[^]*fo:break-before="page"[^]*<\/office:automatic-styles>/.test(
        file('a.fodt'),
      ),
  },
  'calc: text in a cell': {
    apps: [programs.calc('a.fods')],
    files: { 'a.fods': programs.fods() },
    say: ['set cell C1 to "Größe"', 'click save'],
    check: ({ file }) =>
      /columns-repeated="2"\/>\s*<table:table-cell[^>]*>\s*<text:p>Größe</.test(file('a.fods')),
  },
  ...given(
    { apps: [programs.firefox('survey.html')], files: SURVEY },
    {
      'firefox: a placeholder and a list': {
        say: ['put "ana@example.org" in the email address', 'choose Deutsch for the language'],
        check: ({ title }) => title().startsWith('["ana@example.org","30","Deutsch","on"]'),
      },
      'firefox: a number and a checkbox': {
        say: ['change the age to 41', 'turn off the newsletter'],
        check: ({ title }) => title().startsWith('["","41","English"]'),
      },
    },
  ),
};
