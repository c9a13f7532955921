// Written after the faults that the first set found were fixed, and the code frozen again.
import type { Case } from '../desktop/apps/case.ts';
import { featherpad, galculator, mousepad } from '../desktop/apps/programs.ts';
import { absent, type CanvasCase, mute } from './case.ts';

const canvas: CanvasCase[] = [
  ['map', ['click Lake Osel'], ['Lake Ösel']],
  ['map', ['click St Anne’s Priory'], ['St. Anne’s Priory']],
  ['map', ['go to ferry pier seven'], ['Ferry Pier 7']],
  ['map', ['click the plus'], ['Plus']],
  ['map', ['click the map pin'], ['MapMarker']],
  ['map', ['click south gate'], []],
  ['map', ['click ferry pier two'], []],
  ['map', ['click Norby Castle'], []],
  ['map', ['click the compass'], []],
  ['map', ['click the close icon'], []],
  ['player', ['open the podcasts tab'], ['PODCASTS']],
  ['player', ['double-click rainy Sunday'], ['Rainy Sunday', 'Rainy Sunday']],
  ['player', ['press play'], ['Play']],
  ['player', ['click the heart icon'], ['HeartOutline']],
  ['player', ['click the download button'], ['Download']],
  ['player', ['click pause'], []],
  ['player', ['click the upload button'], []],
  ['player', ['click road trip 2018'], []],
  ['player', ['click evening run'], []],
  ['player', ['click the star icon'], []],
  ['till', ['hot chocolate'], ['Hot Chocolate']],
  ['till', ['tap five'], ['5']],
  ['till', ['click gift card'], ['Gift card']],
  ['till', ['click the shopping cart'], ['Cart']],
  ['till', ['click receipt'], []],
  ['till', ['click iced coffee'], []],
  ['till', ['click zero'], []],
  ['till', ['click the phone icon'], []],
];

const apps: Record<string, Case> = {
  'a Qt menu and its item': {
    apps: mute(featherpad()),
    say: ['click options', 'click preferences'],
    check: ({ title }) => title().includes('Preferences'),
  },
  'a toolbar’s icon': {
    apps: mute(featherpad()),
    say: ['click the folder icon'],
    check: ({ title }) => /open/i.test(title()),
  },
  'a menu of many items': {
    apps: mute(mousepad()),
    say: ['click edit', 'choose preferences'],
    check: ({ title }) => title().includes('Preferences'),
  },
  'an item among like ones': {
    apps: mute(mousepad()),
    say: ['open the file menu', 'click save as'],
    check: ({ title }) => title().includes('Save As'),
  },
  'a bare name': {
    apps: mute(galculator),
    say: ['click help', 'about'],
    check: ({ title }) => /about/i.test(title()),
  },
  'two digits': {
    apps: mute(galculator),
    say: ['click one', 'click zero'],
    check: ({ copied }) => copied('ctrl+c') === '10',
  },
  'no such menu': absent(featherpad(), 'click format'),
  'no such icon': absent(featherpad(), 'click the microphone icon'),
  'no such picture': absent(featherpad(), 'click the padlock'),
  'a longer name': absent(mousepad(), 'click file manager'),
  'no such key': absent(galculator, 'click pi'),
  'no such number': absent(galculator, 'click eleven'),
};

export const SECOND_SET = { canvas, apps };
