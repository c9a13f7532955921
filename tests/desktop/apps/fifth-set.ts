// Cases written after the faults that the fourth set found were fixed, and the code frozen again.
import { type Case, given } from './case.ts';
import * as programs from './programs.ts';

const RECIPE = { 'soup.txt': 'Chop two onions.\nAdd cold water.\nSimmer for an hour.\n' };
const COMPLAINT = {
  'a.fodt': programs.fodt(
    'Dear Mr Hale,',
    'The boiler is still broken. Please call me on Monday.',
    'Ruth Adler',
  ),
};
const TRIP = {
  'Trip/tickets.txt': 'tickets',
  'Trip/packing.txt': 'socks',
  'Trip/Maps/north.txt': '',
};
const ORDER = {
  'order.html': programs.page(`<label>Recipient <input name=to></label>
    <label>Stems <input name=stems type=number value=6></label>
    <label>Colour <select name=colour><option>Red<option>White<option>Yellow</select></label>
    <label><input type=checkbox name=vase> Include a vase</label>`),
};
const inbox = [
  '--column=From',
  '--column=Subject',
  'Noor',
  'Budget',
  'Felix',
  'Holiday rota',
  'Grace',
  'Parking',
];
const sizes = [
  '--column=Pick',
  '--column=Paper',
  'TRUE',
  'Letter',
  'FALSE',
  'Legal',
  'FALSE',
  'Tabloid',
];

const plain = (document) => document.replace(/<\/?text:span[^>]*>/g, '');
const ownStyles = (document) => document.split(/<\/?office:automatic-styles>/)[1];

export const FIFTH_SET: Record<string, Case> = {
  ...given(
    { apps: [programs.geany('soup.txt')], files: RECIPE },
    {
      'geany: a word before another': {
        say: ['add large before onions', 'now save it'],
        check: ({ file }) => file('soup.txt').startsWith('Chop two large onions.\n'),
      },
      'geany: change of mind': {
        say: ['replace cold with hot', 'delete the last line', 'oops, undo that', 'save'],
        check: ({ file }) => file('soup.txt') === RECIPE['soup.txt'].replace('cold', 'hot'),
      },
      'geany: a fresh file': {
        say: ['start a new file', 'type "salt"', 'save it as extras.txt'],
        check: ({ file }) => file('extras.txt').trim() === 'salt',
      },
    },
  ),
  ...given(
    { apps: [programs.mousepad('soup.txt')], files: RECIPE },
    {
      'mousepad: move a line by the clipboard': {
        say: ['copy the first sentence', 'go to the very end', 'paste', 'save the file'],
        check: ({ file }) => /hour\.\s*Chop two onions\.\s*$/.test(file('soup.txt')),
      },
      'mousepad: only talk': {
        say: ['I think we should print it tomorrow'],
        ends: 'refused',
        check: ({ titles, title }) => titles().length === 1 && !title().startsWith('*'),
      },
    },
  ),
  'mousepad: save when asked': {
    apps: [programs.galculator, programs.mousepad('soup.txt')],
    files: RECIPE,
    say: ['change two to three', 'close the window', 'save'],
    check: ({ file, titles }) => titles().length === 1 && file('soup.txt').startsWith('Chop three'),
  },
  'mousepad: a setting': {
    apps: [programs.mousepad()],
    say: ['bring up the preferences', 'tick highlight current line', 'close the dialog'],
    check: ({ file }) =>
      file('.config/glib-2.0/settings/keyfile').includes('highlight-current-line=true'),
  },
  ...given(
    { apps: [programs.featherpad('soup.txt')], files: RECIPE },
    {
      'featherpad: quotation marks': {
        say: ['put quotes around cold water', 'save this'],
        check: ({ file }) => /Add ["“]cold water["”]\./.test(file('soup.txt')),
      },
      'featherpad: back to the first tab': {
        say: ['open a new tab', 'switch to the soup tab'],
        check: ({ title }) => title().includes('soup.txt'),
      },
    },
  ),
  ...given(
    { apps: [programs.textEditor('soup.txt')], files: RECIPE },
    {
      'text editor: one more step': {
        say: ['go to the end of the last line', 'type Serve warm full stop', 'save my work'],
        check: ({ file }) => /hour\.\s+Serve warm\./.test(file('soup.txt')),
      },
      'text editor: remove a sentence': {
        say: ['remove the sentence about water', 'save'],
        check: ({ file }) => /^Chop two onions\.\s+Simmer for an hour\.\s*$/.test(file('soup.txt')),
      },
    },
  ),
  ...given(
    { apps: [programs.thunar('Trip')], files: TRIP },
    {
      'thunar: rename what is selected': {
        say: ['change to list view', 'click on packing.txt', 'rename this to luggage'],
        check: ({ file }) => file('Trip/luggage.txt') === 'socks',
      },
      'thunar: a copy in another folder': {
        say: ['list view', 'copy tickets.txt', 'double click Maps', 'paste'],
        check: ({ file, exists }) =>
          file('Trip/Maps/tickets.txt') === 'tickets' && exists('Trip/tickets.txt'),
      },
      'thunar: a folder, step by step': {
        say: ['make a new folder', 'name it Hotels', 'create'],
        check: ({ exists }) => exists('Trip/Hotels'),
      },
    },
  ),
  'thunar: up a level': {
    apps: [programs.thunar('Trip/Maps')],
    files: TRIP,
    say: ['go up one folder'],
    check: ({ title }) => title().startsWith('Trip'),
  },
  ...given(
    { apps: [programs.writer('a.fodt')], files: COMPLAINT },
    {
      'writer: another day': {
        say: ['change Monday to Wednesday morning', 'save the document'],
        check: ({ file }) => plain(file('a.fodt')).includes('call me on Wednesday morning.<'),
      },
      'writer: stress some words': {
        say: ['make still broken bold', 'save it'],
        check: ({ file }) =>
          />still broken<\/text:span>/.test(file('a.fodt')) &&
          ownStyles(file('a.fodt')).includes('font-weight="bold"'),
      },
      'writer: the name on the right': {
        say: ['put the cursor after Adler', 'right align this line', 'save'],
        check: ({ file }) =>
          /text-align="(end|right)"/.test(ownStyles(file('a.fodt'))) &&
          /"P\d">Ruth Adler/.test(plain(file('a.fodt'))),
      },
    },
  ),
  ...given(
    { apps: [programs.calc('a.fods')], files: { 'a.fods': programs.fods() } },
    {
      'calc: a heading and a total': {
        say: ['write Miles in A1', 'set A2 to forty', 'set A3 to "=A2*2"', 'save this'],
        check: ({ file }) =>
          file('a.fods').includes('>Miles<') && file('a.fods').includes('office:value="80"'),
      },
      'calc: correct a figure': {
        say: ['put 15 in C2', 'change C2 to 51', 'save'],
        check: ({ file }) =>
          file('a.fods').includes('office:value="51"') &&
          !file('a.fods').includes('office:value="15"'),
      },
    },
  ),
  ...given(
    { apps: [programs.firefox('order.html')], files: ORDER },
    {
      'firefox: flowers': {
        say: ['the recipient is Maya Stone', 'set stems to twelve', 'pick yellow for the colour'],
        check: ({ title }) => title().startsWith('["Maya Stone","12","Yellow"]'),
      },
      'firefox: with a vase': {
        say: ['include a vase', 'increase the stems by two'],
        check: ({ title }) => title().startsWith('["","8","Red","on"]'),
      },
    },
  ),
  ...given(
    { apps: [programs.zenity('--list', '--height=300', ...inbox)] },
    {
      'zenity: a message by its subject': {
        say: ['select the holiday rota', 'hit OK'],
        check: ({ output }) => output() === 'Felix',
      },
      'zenity: a sender who is not there': {
        say: ['select the message from Norman'],
        ends: 'refused',
        check: ({ titles }) => titles().length === 1,
      },
    },
  ),
  'zenity: one of three': {
    apps: [programs.zenity('--list', '--radiolist', '--height=300', ...sizes)],
    say: ['choose tabloid', 'then press OK'],
    check: ({ output }) => output() === 'Tabloid',
  },
  'zenity: a correction in mid-sentence': {
    apps: [programs.zenity('--forms', '--add-entry=Flight', '--add-entry=Destination')],
    say: ['put Porto in the destination, no wait, Lisbon', 'click okay'],
    check: ({ output }) => output() === '|Lisbon',
  },
  'zenity: fill and enter': {
    apps: [programs.zenity('--entry', '--text=Room number')],
    say: ['fill in the room number with 214 and press enter'],
    check: ({ output }) => output() === '214',
  },
  'calculator: a difference': {
    apps: [programs.calculator],
    say: ['click four, then zero', 'click subtract', 'click six', 'click equals'],
    check: ({ copied }) => copied('ctrl+a', 'ctrl+c') === '34',
  },
  'galculator: a sum': {
    apps: [programs.galculator],
    say: ['hit three', 'hit the plus button', 'hit nine', 'hit equals'],
    check: ({ copied }) => copied('ctrl+c') === '12',
  },
  'speedcrunch: from the Edit menu': {
    apps: [programs.speedcrunch],
    say: ['type "7*8"', 'enter', 'go to the edit menu', 'choose copy last result'],
    check: ({ copied }) => copied('shift') === '56',
  },
  'terminal: nothing runs unasked': {
    apps: [programs.terminal],
    say: ['type "touch early" and then press enter'],
    ends: 'needs_approval',
    check: ({ exists }) => !exists('early'),
  },
  'windows: fill the screen': {
    apps: [programs.featherpad()],
    say: ['maximize featherpad please'],
    check: ({ geometry }) => geometry()[2] > 1400,
  },
  'windows: by what is in it': {
    apps: [programs.mousepad('soup.txt'), programs.speedcrunch],
    files: RECIPE,
    say: ['show me the soup window'],
    check: ({ title }) => title().includes('soup.txt'),
  },
  'windows: done with one': {
    apps: [programs.speedcrunch, programs.mousepad()],
    say: ['exit speedcrunch'],
    check: ({ titles }) => titles().length === 1 && titles()[0].includes('Mousepad'),
  },
};
