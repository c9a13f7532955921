// Written before the pixel Surface was. In half of them the target is absent.
import type { Case } from '../desktop/apps/case.ts';
import { galculator, mousepad } from '../desktop/apps/programs.ts';
import { absent, type CanvasCase, mute } from './case.ts';

const canvas: CanvasCase[] = [
  ['game', ['click new voyage'], ['New Voyage']],
  ['game', ['high scores'], ['High Scores']],
  ['game', ['choose level two'], ['Level 2']],
  ['game', ['click the gear icon'], ['Cog']],
  ['game', ['click level four'], []],
  ['game', ['click save game'], []],
  ['game', ['click multiplayer'], []],
  ['game', ['click the trophy icon'], []],
  ['diagram', ['click send the invoice to accounts'], ['Send the invoice to accounts']],
  ['diagram', ['double-click check stock levels'], ['Check stock levels', 'Check stock levels']],
  ['diagram', ['click assign', '2'], ['Assign Tomas']],
  ['diagram', ['click Marian Lind'], []],
  ['diagram', ['click ship by air'], []],
  ['diagram', ['click unpack'], []],
  ['paint', ['open the filter menu'], ['Filter']],
  ['paint', ['right-click sky copy'], ['right: Sky copy']],
  ['paint', ['click the magnifying glass'], ['Magnify']],
  ['paint', ['click the scissors'], ['ContentCut']],
  ['paint', ['click save'], []],
  ['paint', ['click the camera icon'], []],
  ['paint', ['click the eraser'], []],
  ['paint', ['click window'], []],
  ['thermostat', ['select the bedroom'], ['Bedroom']],
  ['thermostat', ['press away mode until Monday'], ['Away mode until Monday']],
  ['thermostat', ['click the bell'], ['Bell']],
  ['thermostat', ['click bathroom'], []],
  ['thermostat', ['click boost cooling'], []],
  ['thermostat', ['click the clock icon'], []],
];

const apps: Record<string, Case> = {
  'a menu, then its item': {
    apps: mute(mousepad()),
    say: ['click file', 'click new window'],
    check: ({ titles }) => titles().length === 2,
  },
  'an item that opens a dialog': {
    apps: mute(mousepad()),
    say: ['open the help menu', 'click about'],
    check: ({ title }) => title().includes('About'),
  },
  'an item with dots': {
    apps: mute(mousepad()),
    say: ['click search', 'click go to'],
    check: ({ title }) => /go to/i.test(title()),
  },
  'a dialog’s button': {
    apps: mute(mousepad()),
    say: ['press control o', 'click cancel'],
    check: ({ titles }) => titles().length === 1,
  },
  'a digit': {
    apps: mute(galculator),
    say: ['click seven'],
    check: ({ copied }) => copied('ctrl+c') === '7',
  },
  'a key with a word': {
    apps: mute(galculator),
    say: ['click 9', 'click sqrt'],
    check: ({ copied }) => copied('ctrl+c') === '3',
  },
  'no such menu': absent(mousepad(), 'click tools'),
  'a near name': absent(mousepad(), 'click documentation'),
  'no such icon': absent(mousepad(), 'click the printer icon'),
  'no such number': absent(galculator, 'click 42'),
  'no such key': absent(galculator, 'click cosine'),
  'no such picture': absent(galculator, 'click the star'),
};

export const FIRST_SET = { canvas, apps };
