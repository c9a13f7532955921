import { describe, expect, test } from 'vitest';
import { plan } from '../../actors/planner/index.ts';
import { row, screen } from '../support/screen.ts';

const observation = screen(
  'textbox Title',
  'textbox Notes',
  'textbox First name',
  'textbox Last name',
  'textbox City',
  'textbox Country',
  'slider Volume',
  'checkbox Breakfast',
  'checkbox Parking',
  'checkbox Late checkout',
  'checkbox Terms and conditions',
  'switch Night mode',
  { is: 'combobox Extras', multiple: true },
  'button Save',
  'button Save and close',
  'button Publish',
  'button Cancel',
  'button Don’t save',
  row('Amber lamp', 'button Archive'),
  row('Oak stool', 'button Archive'),
);

function stepsOf(text) {
  const planned = plan({ text, spoken: false, observation, memory: {} }).at(-1);
  return planned.type === 'plan.proposed' ? planned.steps.map(({ said }) => said) : [];
}

const table = (cases) =>
  test.each(Object.entries(cases))('%s', (text, steps) =>
    expect(stepsOf(text), `${stepsOf(text).join(' | ')}`).toEqual(steps),
  );

describe('steps are joined by then, and, or a comma', () =>
  table({
    'put Oslo in the city, then save': ['put Oslo in the city', 'save'],
    'turn on night mode and hit publish': ['turn on night mode', 'hit publish'],
    'tick Parking, set the city to Oslo, and save it': [
      'tick Parking',
      'set the city to Oslo',
      'save it',
    ],
    'Tick Parking. Then click Save.': ['Tick Parking', 'click Save'],
    'first tick Parking and after that press enter': ['tick Parking', 'press enter'],
    'type hello and press enter': ['type hello', 'press enter'],
    'set the title to "one, then two" and save': ['set the title to "one, then two"', 'save'],
    'press tab twice and then type hello': ['press tab', 'type hello'],
    'save and then publish': ['save', 'publish'],
    'okay, save': ['save'],
    'extras school gym, then save': ['extras school gym', 'save'],
    'make the title Birchwood and save it': ['make the title Birchwood', 'save it'],
    'night mode on, city Bergen': ['night mode on', 'city Bergen'],
    'tick Parking, and once that’s done publish': ['tick Parking', 'publish'],
    'publish, uh, no, save, just save': ['save'],
    'Tight, then, click save.': [],
  }));

describe('a verb carries over', () =>
  table({
    'set the city to Oslo and the country to Norway': [
      'set the city to Oslo',
      'set the country to Norway',
    ],
    'put Ada in first name, Byron in last name and London in city': [
      'put Ada in first name',
      'put Byron in last name',
      'put London in city',
    ],
    'first name Ada, last name Byron': ['first name Ada', 'last name Byron'],
    'turn night mode on and parking off': ['turn night mode on', 'turn parking off'],
    'archive the amber lamp and the oak stool': ['archive the amber lamp', 'archive the oak stool'],
    'press tab, tab, enter': ['press tab', 'tab', 'enter'],
  }));

describe('a list is a step for each item', () =>
  table({
    'tick Breakfast, Parking and Late checkout': [
      'tick Breakfast',
      'tick Parking',
      'tick Late checkout',
    ],
    'turn breakfast and parking off': ['turn breakfast off', 'turn parking off'],
    'tick Parking and terms and conditions': ['tick Parking', 'tick terms and conditions'],
    'add wine and cheese to the extras': ['add wine to the extras', 'add cheese to the extras'],
    'tick the first and third rows': ['tick the first rows', 'tick third rows'],
    'clear both the city and the country': ['clear the city', 'clear the country'],
  }));

describe('names and text keep their own joining words', () =>
  table({
    'click Save and close': ['click Save and close'],
    'set the title to Save and publish checklist': ['set the title to Save and publish checklist'],
    'set the city to Portland, Oregon': ['set the city to Portland, Oregon'],
    'put salt and pepper in the notes': ['put salt and pepper in the notes'],
    'put wait and see in the notes': ['put wait and see in the notes'],
    'type then click save': ['type then click save'],
    'last name open the window and turn off the heating': [
      'last name open the window and turn off the heating',
    ],
    'select order three thousand and four': ['select order three thousand and four'],
    'for the title, put Stop and Go Back': ['for the title, put Stop and Go Back'],
    'set the title to Sorry, no refunds': ['set the title to Sorry, no refunds'],
    'Amber lamp, archive': ['Amber lamp, archive'],
    'type we ate and then we slept': ['type we ate and then we slept'],
    'type stop, look and listen': ['type stop, look and listen'],
    'set the notes to open the gate and close the door': [
      'set the notes to open the gate and close the door',
    ],
    'type no thank you': ['type no thank you'],
    'type I mean it': ['type I mean it'],
    'sort by price, highest first': ['sort by price, highest first'],
    'click Save, the one on the left': ['click Save, the one on the left'],
    'for the title, put Hello': ['for the title, put Hello'],
    'click, Publish, for me': ['click, Publish'],
  }));

describe('courtesy and fillers fall away', () =>
  table({
    'Um, could you click Publish for me, please?': ['click Publish'],
    'okay so now just uh tick Parking': ['tick Parking'],
    'would you mind closing the dialog, thanks': ['close the dialog'],
    'can you set the city to Oslo please': ['set the city to Oslo'],
    'don’t forget to tick Parking': ['tick Parking'],
    'type see you soon please': ['type see you soon please'],
  }));

describe('a correction replaces what it corrects', () =>
  table({
    'click Save, no wait, Cancel': ['click Cancel'],
    'set the city to Oslo, no, Bergen': ['set the city to Bergen'],
    'set the volume to forty, actually make it fifty': ['set the volume to fifty'],
    'set the volume to forty no wait fifty': ['set the volume to fifty'],
    'put Oslo in the country, sorry, in the city': ['put Oslo in the city'],
    'put Oslo in the country, I mean the city': ['put Oslo in the city'],
    'tick Parking, no wait, untick it': ['untick Parking'],
    'turn night mode on, no, off': ['turn night mode off'],
    'tick Parking and click Save, no, Publish': ['tick Parking', 'click Publish'],
    'set the city to Oslo, no wait, Bergen, then save': ['set the city to Bergen', 'save'],
    'archive the amber lamp, no sorry, the oak stool': ['archive the oak stool'],
    'click Save, no weight, never mind': [],
    'hit publish, no wait, never mind': [],
    'hit publish, actually don’t': [],
    'click Publish, but not yet': [],
  }));

describe('negation does nothing', () =>
  table({
    'don’t click Publish': [],
    'please do not publish it': [],
    'never tick Parking': [],
    'no need to save': [],
    'no need for parking': [],
    'I don’t want to publish': [],
    'don’t tick Parking and click Save': [],
    'don’t publish, just save': ['save'],
    'tick Parking but not Breakfast': ['tick Parking'],
    'click Cancel, not Save': ['click Cancel'],
    'don’t save': ['don’t save'],
    'I don’t want breakfast': ['I don’t want breakfast'],
  }));

test('a sequence with a part that is not understood does not start', () => {
  expect(stepsOf('tick Parking, then frobnicate the widget')).toEqual([]);
  expect(stepsOf('set the city to Oslo and then frobnicate')).toEqual([]);
});
