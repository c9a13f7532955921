import { describe, expect, test } from 'vitest';
import { createDesk, field, notes } from './desk.ts';

describe('typing at the caret', () => {
  test.each([
    ['|', 'type see you soon', 'See you soon|'],
    ['We need|', 'type a budget', 'We need a budget|'],
    ['We need |', 'type a budget', 'We need a budget|'],
    ['Done.|', 'type next comes the test', 'Done. Next comes the test|'],
    ['Ask Dr.|', 'type who knows', 'Ask Dr. who knows|'],
    ['Bring bread|, please', 'type and milk', 'Bring bread and milk|, please'],
    ['Bring |bread', 'type fresh', 'Bring fresh |bread'],
    ['Bring «bread» today', 'type milk', 'Bring milk| today'],
    ['See (|)', 'type page two', 'See (page two|)'],
    [
      'Hi|',
      'type comma how are you question mark i am fine full stop',
      'Hi, how are you? I am fine.|',
    ],
    ['|', 'type Dear Anna comma new paragraph thanks', 'Dear Anna,\n\nThanks|'],
    ['One |', 'new line', 'One\n|'],
    ['One|', 'new line two', 'One\nTwo|'],
    ['One |', 'full stop', 'One.|'],
    ['Why|', 'add a question mark', 'Why?|'],
    ['He said|', 'type open quote no close quote and left', 'He said "no" and left|'],
    ['|', 'type a well hyphen known open paren old close paren tale', 'A well-known (old) tale|'],
    ['|', 'type the trial period ends period', 'The trial period ends.|'],
    ['|', 'type use a comma or literal colon', 'Use a comma or colon|'],
    ['Say|', 'type "comma new line"', 'Say comma new line|'],
    ['Mail|', 'type anna at example dot com', 'Mail anna@example.com|'],
    ['It is|', 'type all caps urgent now', 'It is URGENT now|'],
    ['|', 'type iPhone cases', 'iPhone cases|'],
    ['milk\neggs\n|', 'type bread', 'milk\neggs\nbread|'],
    ['let a = 1;\n|', 'type return i', 'let a = 1;\nreturn i|'],
    ['|', 'type Zoë paid 5 € — 東京.', 'Zoë paid 5 € — 東京.|'],
    ['Hi|', 'type read it and delete it', 'Hi read it and delete it|'],
    ['At lunch|', 'type see you after lunch', 'At lunch see you after lunch|'],
    ['Hi|', 'type first check then select a winner', 'Hi first check then select a winner|'],
    ['A|', 'type b, then new line, then type c', 'A b\nC|'],
    ['Dear|', 'spell capital kilo oscar whiskey', 'Dear Kow|'],
    ['Code|', 'spell all caps B 4 dash seven x-ray', 'Code B4-7X|'],
    ['|', 'type we met in the hotel bar', 'We met in the hotel bar|'],
    ['Two cat|', 'spell s', 'Two cats|'],
  ])('%j + %s', async (before, words, after) => {
    const desk = createDesk(notes(before), 'button Save');
    expect((await desk.say(words)).status).toBe('verified');
    expect(desk.marked()).toBe(after);
  });

  test('a recogniser’s own punctuation gives way to what was said', async () => {
    const desk = createDesk(notes('|'));
    await desk.say('Type hello, comma, how are you? Question mark. New line. Fine.', true);
    expect(desk.marked()).toBe('Hello, how are you?\nFine|');
  });

  test('a one-line field gets no capital and no line break', async () => {
    const desk = createDesk(field('Search', '|'));
    await desk.tell(['type red', 'type lamps']);
    expect((await desk.say('new line')).status).toBe('refused');
    expect(desk.marked('Search')).toBe('red lamps|');
  });

  test('a terminal is never sent a line break', async () => {
    const desk = createDesk(notes('$ |', { terminal: true }));
    expect((await desk.say('type make clean new line')).status).toBe('refused');
    expect(desk.orders).toEqual([]);
  });

  test('a secure field gets the very words, and nothing remembers them', async () => {
    const desk = createDesk({
      is: 'textbox Password',
      secure: true,
      focused: true,
      value: undefined,
    });
    const { message } = await desk.say('type hunter comma two');
    expect(desk.orders).toMatchObject([{ kind: 'edit', text: 'hunter comma two' }]);
    expect(desk.events).toContainEqual({ type: 'secret.noticed' });
    expect(message + JSON.stringify(desk.memory())).not.toContain('hunter');
  });
});

describe('with nothing focused', () => {
  test('the only field is used', async () => {
    const desk = createDesk(notes('Hello'), 'button Save');
    await desk.say('type there');
    expect(desk.marked()).toBe('Hello there|');
  });

  test('several are asked about', async () => {
    const desk = createDesk(field('Title', ''), notes(''));
    expect((await desk.say('type hello')).status).toBe('asked');
    await desk.say('two');
    expect([desk.marked('Title'), desk.marked()]).toEqual(['', 'Hello|']);
  });

  test.each(['type Oslo in the city', 'write a review'])(
    '“%s” is not typed anywhere',
    async (words) => {
      const desk = createDesk(notes(''));
      expect((await desk.say(words)).status).toBe('refused');
      expect(desk.orders).toEqual([]);
    },
  );
});

describe('dictation mode', () => {
  test('words are text until “stop dictation”', async () => {
    const desk = createDesk(notes('|'), 'button Save');
    await desk.tell(
      [
        'Start dictation.',
        'Click save.',
        'And select all.',
        'Oops.',
        'Scratch that.',
        'Anna says.',
        'Full stop.',
        'Stop dictation.',
        'Click save.',
      ],
      true,
    );
    expect(desk.marked()).toBe('Click save and select all Anna says.|');
    expect(desk.orders.at(-1)).toMatchObject({ kind: 'click', target: { name: 'Save' } });
  });

  test('it ends with its page, and the words meant for it do nothing', async () => {
    const desk = createDesk(notes('|'), 'button Save');
    await desk.say('start dictation');
    desk.observation.document = 'another';
    expect((await desk.say('save')).message).toMatch(/Dictation has ended/);
    expect(desk.orders).toEqual([]);
    expect(desk.memory().mode).toBeUndefined();
  });
});
