import { describe, expect, test } from 'vitest';
import { row } from '../support/screen.ts';
import { createDesk, field, notes } from './desk.ts';

const PLAN = 'We meet on Friday. Bring the final budget, please.\nParking is free.\nSee you';

describe('editing by what is written', () => {
  test.each([
    ['Bring the final budget|', 'select final budget', 'Bring the «final budget»'],
    ['One two three four|', 'select from two to four', 'One «two three four»'],
    ['One two three four|', 'select one through three', '«One two three» four'],
    ['One two three four.|', 'select the last two words', 'One two «three four».'],
    ['One |two three four', 'select the next two words', 'One «two three» four'],
    ['Buy bread and butter|', 'select bread and butter', 'Buy «bread and butter»'],
    ['Do please come|', 'delete the word please', 'Do| come'],
    ['Come kindly|', 'replace kindly with please', 'Come please|'],
    ['One two|', 'delete the last word please', 'One|'],
    ['One two|', 'select all', '«One two»'],
    ['One. Two t|oo. Three.', 'select this sentence', 'One. «Two too.» Three.'],
    ['Ask Dr. Lee. Then go.|', 'select the first sentence', '«Ask Dr. Lee.» Then go.'],
    ['A\nB\n\nC\nD|', 'select the first paragraph', '«A\nB»\n\nC\nD'],
    ['a\nb\nc\nd|', 'select lines two to three', 'a\n«b\nc»\nd'],
    ['a b\nc d|', 'select the last word of the first line', 'a «b»\nc d'],
    ['Zoë’s e-mail|', 'select zoes email', '«Zoë’s e-mail»'],
    ['Room 12 is free|', 'select room twelve', '«Room 12» is free'],
    ['It is very good|', 'delete very', 'It is| good'],
    ['It is very good|', 'delete the word very', 'It is| good'],
    ['However, we go|', 'delete however', '|we go'],
    ['Hello, John.|', 'remove John', 'Hello|.'],
    ['a cat, a dog|', 'delete the comma', 'a cat| a dog'],
    ['very very very good|', 'delete the second very', 'very| very good'],
    ['The cat concatenates|', 'delete cat', 'The| concatenates'],
    ['A final budget|', 'delete the last word', 'A final|'],
    ['One two three|', 'delete the last word twice', 'One|'],
    ['Hi 👨‍👩‍👧!|', 'delete the last two characters', 'Hi |'],
    ['One. Two is here.|', 'delete the last sentence', 'One.|'],
    ['One. Two is| here.', 'delete the last sentence', 'One.|'],
    ['One. Two. Three.|', 'delete the first sentence', '|Two. Three.'],
    ['a\nb\nc|', 'delete the second line', 'a|\nc'],
    ['a\nb\nc|', 'delete line one', '|b\nc'],
    ['a\nb\nc|', 'delete the second to last line', 'a|\nc'],
    ['A\n\nB\n\nC|', 'delete the second paragraph', 'A|\n\nC'],
    ['a\nb| c\nd', 'delete to the end of the line', 'a\nb|\nd'],
    ['Go. Parking is free. Bye.|', 'delete the sentence about parking', 'Go.| Bye.'],
    ['One «two» three', 'delete that', 'One| three'],
    ['One two|', 'delete everything', '|'],
    ['See you Tuesday.|', 'replace Tuesday with Thursday', 'See you Thursday|.'],
    ['Hello there|', 'change hello to good morning', 'Good morning| there'],
    ['Tea with milk, please|', 'replace tea with milk with coffee', 'Coffee|, please'],
    ['I want to go home|', 'change want to go to have to stay', 'I have to stay| home'],
    ['a cat, a cat|', 'replace every cat with dog', 'a dog, a dog|'],
    ['a cat, a cat|', 'replace cat with big cat everywhere', 'a big cat, a big| cat'],
    ['a cat\na cat|', 'replace cat with dog in the first line', 'a dog|\na cat'],
    ['Yes, we can|', 'replace the comma with a colon', 'Yes:| we can'],
    ['One two|', 'replace the last word with three', 'One three|'],
    ['Bring the budget|', 'insert final before budget', 'Bring the final |budget'],
    ['Hello John|', 'add a comma after hello', 'Hello,| John'],
    ['One. Two.|', 'insert a new line before two', 'One.\n|Two.'],
    ['Bring bread.|', 'after bread insert and milk', 'Bring bread and milk|.'],
    ['|Send it. Go.', 'add today to the end of the first sentence', 'Send it today|. Go.'],
    ['|Send it.', 'add thanks at the end', 'Send it. Thanks|'],
    ['It is good|', 'type very before the word good', 'It is very |good'],
    ['On Tuesday we go|', 'move after Tuesday', 'On Tuesday| we go'],
    ['On Tuesday we go|', 'put the cursor before Tuesday', 'On |Tuesday we go'],
    ['On Tuesday we go|', 'move left two words', 'On Tuesday |we go'],
    ['|On Tuesday', 'go right three characters', 'On |Tuesday'],
    ['a b\nc d|', 'go to the start of the line', 'a b\n|c d'],
    ['a b\nc d|', 'go to the beginning of the document', '|a b\nc d'],
    ['|a b\nc d', 'go to the end', 'a b\nc d|'],
    ['|a b\nc d', 'go to line two', 'a b\n|c d'],
    ['One «two» three', 'deselect that', 'One two| three'],
    ['the spring campaign|', 'capitalise spring campaign', 'the Spring C|ampaign'],
    ['It is «urgent»', 'make that upper case', 'It is URGENT|'],
    ['It is URGENT|', 'lowercase the last word', 'It is urgent|'],
    ['Say hello now|', 'put quotes around hello', 'Say "hello"| now'],
    ['a, b, c|', 'delete the comma after b', 'a, b| c'],
    ['One two three|', 'delete everything after one', 'One|'],
    ['milk\nfree eggs\ntea|', 'delete the eggs line', 'milk|\ntea'],
    ['On Tuesday|', 'it should say Thursday instead of Tuesday', 'On Thursday|'],
    ['We still need|', 'insert really between still and need', 'We still really| need'],
    ['Hi Anna|', 'replace Anna with capital h a n n a', 'Hi Hanna|'],
    ['a budget|', 'capitalise the first letter of budget', 'a B|udget'],
    ['One «two» three', 'delete', 'One| three'],
    ['a b c|', 'replace a with x and delete c', 'x b|'],
    ['a b c|', 'select b, then type z', 'a z| c'],
  ])('%j: %s', async (before, words, after) => {
    const desk = createDesk(notes(before), 'button Delete', 'button Select all');
    expect(await desk.say(words)).toMatchObject({ status: 'verified' });
    expect(desk.marked()).toBe(after);
  });

  test.each([
    'delete Monday',
    'delete Frida',
    'delete the word now',
    'select Monday',
    'replace Monday with Friday',
    'insert early before Monday',
    'replace Friday with Monday in the second line',
    'delete the fifth line',
    'delete the second Friday',
    'make Monday bold',
    'make Friday bold',
    'make the first line a heading',
    'delete that',
    'don’t delete Friday',
  ])('“%s” is refused', async (words) => {
    const desk = createDesk(notes(`${PLAN}|`), 'button Delete');
    expect(await desk.say(words)).toMatchObject({ status: 'refused' });
    expect(desk.orders).toEqual([]);
  });

  test('what the last dictation wrote is “that”', async () => {
    const desk = createDesk(notes('It is|'));
    await desk.tell(['type very urgent', 'make that upper case']);
    expect(desk.control('Notes').value).toBe('It is VERY URGENT');
  });

  test('speech cannot tell words that sound the same, so either finds it', async () => {
    const desk = createDesk(notes('Put it their|'));
    await desk.say('Replace there with here.', true);
    expect(desk.marked()).toBe('Put it here|');
  });
});

describe('words that occur twice', () => {
  test.each(['two', 'the second one', 'the one with rain'])(
    'are asked about: %s',
    async (answer) => {
      const desk = createDesk(notes('Friday is fine.\nBut Friday may rain.|'));
      const { choices } = await desk.say('replace Friday with Monday');
      expect(choices?.map(({ label }) => label)).toEqual([
        '[Friday] is fine.',
        'But [Friday] may rain.',
      ]);
      await desk.say(answer);
      expect(desk.control('Notes').value).toBe('Friday is fine.\nBut Monday may rain.');
    },
  );

  test('an answer counts for nothing once the text has moved', async () => {
    const desk = createDesk(notes('cat and cat|'));
    await desk.say('delete cat');
    desk.control('Notes').value = 'A cat, or else cat';
    expect((await desk.say('two')).status).toBe('refused');
    expect(desk.orders).toEqual([]);
  });
});

describe('text or a control', () => {
  const rows = {
    is: 'table',
    has: [row('Friday', 'button Delete'), row('Monday', 'button Delete')],
  };

  test.each([
    [notes('See you Friday|'), 'delete Friday', 'edit'],
    [notes('See you Friday|'), 'delete Monday', 'click'],
    [notes('See you Friday'), 'delete Friday', 'click'],
    [field('Search', 'Friday|'), 'delete Friday', 'click'],
    [notes('See you Friday|'), 'select all', 'select'],
    [notes('See you Friday'), 'select all', 'click'],
    [notes('The title is short|'), 'change the title to Plan', 'fill'],
  ])('%j: %s', async (editor, words, kind) => {
    const desk = createDesk(editor, rows, 'button Select all', 'textbox Title');
    if ((await desk.say(words)).status === 'needs_approval') await desk.say('confirm');
    expect(desk.orders.map((order) => order.kind)).toEqual([kind]);
  });

  test('a field can be named', async () => {
    const desk = createDesk(field('Title', 'Friday plan'), notes('On Friday|'));
    await desk.say('replace Friday with Monday in the title');
    expect([desk.marked('Title'), desk.marked()]).toEqual(['Monday| plan', 'On Friday']);
  });
});

describe('correcting', () => {
  test('offers words like it, and takes one by number', async () => {
    const desk = createDesk(notes('Their going home|'));
    const { choices } = await desk.say('correct their');
    expect(choices?.slice(0, 2).map(({ label }) => label)).toEqual(['There', "They're"]);
    await desk.say('two');
    expect(desk.marked()).toBe("They're| going home");
  });

  test('leaves the word selected, to be spelt over', async () => {
    const desk = createDesk(notes('Ask Shawn today|'));
    await desk.tell(['correct Shawn', 'spell capital s e a n']);
    expect(desk.marked()).toBe('Ask Sean| today');
  });
});
