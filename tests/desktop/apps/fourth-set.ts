// Cases written after apps' standard commands were added, and the code was frozen a third time.
import { type Case, given } from './case.ts';
import * as programs from './programs.ts';

const PLAN = { 'plan.txt': 'Book the hall\nOrder the cake\nSend the invitations\n' };
const LETTER = {
  'a.fodt': programs.fodt(
    'Notice of meeting',
    'The committee meets on Thursday in the old library.',
  ),
};
const PAPERS = {
  'Papers/lease.txt': 'lease',
  'Papers/quote.txt': 'quote',
  'Papers/Archive/2019.txt': '',
};
const BOOKING = {
  'book.html': programs.page(`<label>Surname <input name=surname></label>
    <label>Nights <input name=nights type=number value=1></label>
    <label><input type=radio name=bed value=twin checked> Twin beds</label>
    <label><input type=radio name=bed value=king> King bed</label>
    <label>Requests <textarea name=requests></textarea></label>`),
};
const trains = [
  '--column=Leaves',
  '--column=To',
  '08:10',
  'Bergen',
  '09:45',
  'Malmö',
  '11:30',
  'Turku',
];
const chores = [
  '--column=Done',
  '--column=Chore',
  'FALSE',
  'Water the plants',
  'TRUE',
  'Feed the cat',
  'FALSE',
  'Take out the bins',
];

/** A style of the document's own has the property. */
const styled = (text, property) =>
  text
    .split('<office:automatic-styles>')[1]
    .split('</office:automatic-styles>')[0]
    .includes(property);

export const FOURTH_SET: Record<string, Case> = {
  ...given(
    { apps: [programs.geany('plan.txt')], files: PLAN },
    {
      'geany: change a word and save': {
        say: ['change cake to flowers', 'save my changes'],
        check: ({ file }) => file('plan.txt').includes('Order the flowers\n'),
      },
      'geany: drop a line': {
        say: ['get rid of the second line', 'save the document'],
        check: ({ file }) => file('plan.txt') === 'Book the hall\nSend the invitations\n',
      },
      'geany: save under another name': {
        say: ['please save this as party.txt'],
        check: ({ file }) => file('party.txt') === PLAN['plan.txt'],
      },
      'geany: a command it lacks': {
        say: ['click mail merge'],
        ends: 'refused',
        check: ({ titles }) => titles().length === 1,
      },
    },
  ),
  ...given(
    { apps: [programs.mousepad('plan.txt')], files: PLAN },
    {
      'mousepad: add a line at the end': {
        say: ['jump to the end', 'type Hire a band', 'save it'],
        check: ({ file }) => /invitations\s+Hire a band\s*$/.test(file('plan.txt')),
      },
      'mousepad: the go to dialog': {
        say: [
          'open the search menu and click go to',
          'set the line number to 3',
          'press jump to',
          'type "X"',
          'save',
        ],
        check: ({ file }) => file('plan.txt').split('\n')[2].includes('X'),
      },
    },
  ),
  'mousepad: close without saving': {
    apps: [programs.galculator, programs.mousepad('plan.txt')],
    files: PLAN,
    say: ['delete the first line', 'quit mousepad', "don't save"],
    check: ({ file, titles }) => titles().length === 1 && file('plan.txt') === PLAN['plan.txt'],
  },
  'featherpad: shout a line': {
    apps: [programs.featherpad('plan.txt')],
    files: PLAN,
    say: ['make the first line all caps, then save'],
    check: ({ file }) => file('plan.txt').startsWith('BOOK THE HALL\nOrder'),
  },
  'featherpad: open a second file': {
    apps: [programs.featherpad('plan.txt')],
    files: { ...PLAN, 'guests.txt': 'Ada' },
    say: ['open another file', 'put "guests.txt" in the file name', 'hit enter'],
    check: ({ title }) => title().includes('guests.txt'),
  },
  ...given(
    { apps: [programs.textEditor('plan.txt')], files: PLAN },
    {
      'text editor: fix a word': {
        say: ['swap hall for garden', 'save the file'],
        check: ({ file }) => file('plan.txt').startsWith('Book the garden\n'),
      },
      'text editor: another window': {
        say: ['give me a new window'],
        check: ({ titles }) => titles().length === 2,
      },
    },
  ),
  ...given(
    { apps: [programs.thunar('Papers')], files: PAPERS },
    {
      'thunar: rename a file': {
        say: ['show the files as a list', 'rename quote.txt to estimate.txt'],
        check: ({ file, exists }) =>
          file('Papers/estimate.txt') === 'quote' && !exists('Papers/quote.txt'),
      },
      'thunar: file something away': {
        say: ['switch to list view', 'cut lease.txt', 'open Archive', 'paste it here'],
        check: ({ file, exists }) =>
          file('Papers/Archive/lease.txt') === 'lease' && !exists('Papers/lease.txt'),
      },
      'thunar: a named folder': {
        say: ['create a new folder named Insurance'],
        check: ({ exists }) => exists('Papers/Insurance'),
      },
      'thunar: a file that is not there': {
        say: ['use list view', 'delete lessons.txt'],
        ends: 'refused',
        check: ({ exists }) => exists('Papers/lease.txt') && exists('Papers/quote.txt'),
      },
    },
  ),
  ...given(
    { apps: [programs.writer('a.fodt')], files: LETTER },
    {
      'writer: a centred heading': {
        say: ['select the first line', 'centre it', 'save'],
        check: ({ file }) => styled(file('a.fodt'), 'fo:text-align="center"'),
      },
      'writer: mend and sign a letter': {
        say: [
          'delete the word old',
          'go to the end of the letter',
          'new paragraph',
          'type Kind regards',
          'save the letter',
        ],
        check: ({ file }) =>
          /in the library\.<\/text:p>\s*<text:p[^>]*>Kind regards</.test(
            file('a.fodt').replace(/<\/?text:span[^>]*>/g, ''),
          ),
      },
      'writer: bigger type': {
        say: ['select Thursday', 'change the font size to twenty', 'save'],
        check: ({ file }) => styled(file('a.fodt'), 'fo:font-size="20pt"'),
      },
    },
  ),
  ...given(
    { apps: [programs.calc('a.fods')], files: { 'a.fods': programs.fods() } },
    {
      'calc: a small budget': {
        say: ['enter 120 in cell A1', 'A2 is 30', 'put "=A1-A2" into A3', 'save the spreadsheet'],
        check: ({ file }) => file('a.fods').includes('office:value="90"'),
      },
      'calc: empty a cell': {
        say: ['put Tea in B2 and Milk in B3', 'empty cell B2', 'save'],
        check: ({ file }) => file('a.fods').includes('>Milk<') && !file('a.fods').includes('>Tea<'),
      },
    },
  ),
  ...given(
    { apps: [programs.firefox('book.html')], files: BOOKING },
    {
      'firefox: book a room': {
        say: ['my surname is Okafor', 'make it three nights', "I'd like the king bed"],
        check: ({ title }) => title().startsWith('["Okafor","3","king",""]'),
      },
      'firefox: a request': {
        say: ['click in the requests box', 'type "Quiet room"'],
        check: ({ title }) => title().startsWith('["","1","twin","Quiet room"]'),
      },
    },
  ),
  'zenity: a train by where it goes': {
    apps: [programs.zenity('--list', '--height=300', ...trains)],
    say: ['pick the one to Turku', 'okay'],
    check: ({ output }) => output() === '11:30',
  },
  'zenity: chores': {
    apps: [programs.zenity('--list', '--checklist', '--height=300', ...chores)],
    say: ['check off water the plants', 'uncheck the cat one', 'press OK'],
    check: ({ output }) => output() === 'Water the plants',
  },
  'zenity: a form in one breath': {
    apps: [
      programs.zenity(
        '--forms',
        '--add-entry=Company',
        '--add-entry=Post code',
        '--add-entry=Contact',
      ),
    ],
    say: ['set the company to Northwind and the contact to Li Wei, then click OK'],
    check: ({ output }) => output() === 'Northwind||Li Wei',
  },
  'zenity: back out': {
    apps: [programs.galculator, programs.zenity('--entry', '--text=Reason', '--entry-text=none')],
    say: ['dismiss this dialog'],
    check: ({ output, titles }) => titles().length === 1 && output() === '',
  },
  'zenity: halfway': {
    apps: [programs.zenity('--scale', '--text=Opacity', '--value=90')],
    say: ['bring the opacity down to fifty', 'OK'],
    check: ({ output }) => output() === '50',
  },
  'calculator: a division': {
    apps: [programs.calculator],
    say: ['tap nine', 'tap divide', 'tap four', 'tap equals'],
    check: ({ copied }) => copied('ctrl+a', 'ctrl+c') === '2.25',
  },
  'galculator: the same key twice': {
    apps: [programs.galculator],
    say: ['click five twice', 'click plus', 'click one', 'click equals'],
    check: ({ copied }) => copied('ctrl+c') === '56',
  },
  'speedcrunch: binary': {
    apps: [programs.speedcrunch],
    say: ['switch to binary', 'type "5"', 'hit return', 'copy the last result'],
    check: ({ copied }) => copied('shift') === '0b101',
  },
  'terminal: run after confirming': {
    apps: [programs.terminal],
    say: ['type "mkdir made"', 'press return', 'confirm'],
    check: ({ exists }) => exists('made'),
  },
  'windows: side by side': {
    apps: [programs.featherpad(), programs.mousepad()],
    say: ['put this window on the right side of the screen'],
    check: ({ geometry }) => geometry()[0] > 690 && geometry()[2] < 740,
  },
  'windows: back to the plan': {
    apps: [programs.geany('plan.txt'), programs.galculator],
    files: PLAN,
    say: ['take me back to geany'],
    check: ({ title }) => title().includes('Geany'),
  },
  'windows: get one out of the way': {
    apps: [programs.mousepad(), programs.galculator],
    say: ['could you minimise the calculator'],
    check: ({ title }) => title().includes('Mousepad'),
  },
};
