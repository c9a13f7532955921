import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createDesk, field, notes } from './desk.ts';

describe('“scratch that”', () => {
  test('takes back one dictation after another, and then says that there is none', async () => {
    const desk = createDesk(notes('Go «home»'), 'button Preview');
    await desk.tell([
      'type away',
      'type by Friday',
      'click Preview',
      'nonsense words',
      'scratch that',
    ]);
    expect(desk.marked()).toBe('Go away|');
    await desk.say('scratch that');
    expect(desk.marked()).toBe('Go home|');
    expect((await desk.say('scratch that')).status).toBe('refused');
  });

  test('is about the step just before it, within one utterance too', async () => {
    const desk = createDesk(notes('a b|'));
    await desk.tell(['type c', 'delete a, then undo that']);
    expect(desk.control('Notes').value).toBe('a b c');
  });

  test('follows its text when something is written far above it', async () => {
    const desk = createDesk(notes(`${'Some words. '.repeat(8)}End|`));
    await desk.say('type of it');
    desk.control('Notes').value = `Title\n${desk.control('Notes').value}`;
    await desk.say('scratch that');
    expect(desk.control('Notes').value).toBe(`Title\n${'Some words. '.repeat(8)}End`);
  });
});

describe('“undo that”', () => {
  const form = () =>
    createDesk(
      field('City', 'Bergen'),
      'checkbox News',
      { is: 'group Size', has: [{ is: 'radio Small', checked: true }, 'radio Large'] },
      { is: 'combobox Country', options: ['Norway', 'Peru'], chosen: ['Norway'], value: 'Norway' },
      { is: 'list Log', scroll: { x: 0, y: 0, maxX: 0, maxY: 900 } },
      'button Send',
    );
  const held = ({ observation }: ReturnType<typeof createDesk>) =>
    JSON.stringify(observation.controls.map((c) => [c.value, c.checked, c.scroll]));
  const CHANGES = [
    'set the city to Oslo',
    'tick News',
    'select Large',
    'set the country to Peru',
    'scroll down',
  ];

  test.each(CHANGES)('reverses “%s”, and “redo” makes it again', async (words) => {
    const desk = form();
    const before = held(desk);
    await desk.say(words);
    const after = held(desk);
    expect(after).not.toBe(before);
    expect(await desk.say('undo that')).toMatchObject({ status: 'verified' });
    expect(held(desk)).toBe(before);
    await desk.say('redo that');
    expect(held(desk)).toBe(after);
  });

  test('goes further back with a count, or with “again”', async () => {
    const desk = form();
    const before = held(desk);
    await desk.tell([...CHANGES, 'undo that three times', 'again', 'again']);
    expect(held(desk)).toBe(before);
  });

  test.each([
    ['set the city to Oslo', 'City', { value: 'Oslo East' }],
    ['tick News', 'News', { checked: false }],
    ['scroll down', 'Log', { scroll: { x: 0, y: 500, maxX: 0, maxY: 900 } }],
  ])('after “%s” leaves alone what has changed since', async (words, id, since) => {
    const desk = form();
    await desk.say(words);
    Object.assign(desk.control(id), since);
    expect((await desk.say('undo that')).message).toMatch(/changed since/);
    expect(desk.orders).toHaveLength(1);
  });

  test('says that a click cannot be undone, and does not reach past it', async () => {
    const desk = form();
    await desk.tell(['tick News', 'click Send']);
    expect((await desk.say('undo that')).message).toMatch(/cannot undo.*Send/);
    expect(desk.control('News').checked).toBe(true);
  });

  test('recalls only the change that it needs, since the journal keeps that', async () => {
    const desk = form();
    await desk.tell(['set the city to Oslo', 'tick News', 'undo that']);
    const planned = desk.events.findLast(({ type }) => type === 'plan.proposed');
    expect(JSON.stringify(planned)).not.toContain('Oslo');
  });
});

describe('for any text and any edits', () => {
  const word = fc.constantFrom('cat', 'Dog', 'é', '東京', '😀', 'it’s', '12', 'very');
  const text = fc
    .array(fc.tuple(word, fc.constantFrom(' ', ' ', ', ', '. ', '\n', '\n\n', '  ', '')), {
      maxLength: 30,
    })
    .map((pairs) => pairs.flat());
  const marked = fc
    .tuple(text, fc.nat())
    .map(([parts, at]) => parts.toSpliced(at % (parts.length + 1), 0, '|').join(''));
  const unit = fc.constantFrom('character', 'word', 'sentence', 'line', 'paragraph');
  const passage = fc.oneof(
    word,
    word.map((each) => `every ${each}`),
    fc
      .tuple(
        fc.constantFrom('last', 'first', 'next', 'second', 'previous two'),
        fc.oneof(unit, word),
      )
      .map((parts) => `the ${parts.join(' ')}`),
    fc.constantFrom('that', 'everything'),
  );
  const command = fc
    .oneof(
      fc.tuple(
        fc.constantFrom('delete', 'select', 'uppercase', 'capitalise', 'move after'),
        passage,
      ),
      fc.tuple(fc.constant('replace'), passage, fc.constant('with'), word),
      fc.tuple(fc.constant('insert'), word, fc.constantFrom('before', 'after'), passage),
      fc.tuple(fc.constant('type'), word, fc.constantFrom('', 'comma', 'new line', 'full stop')),
    )
    .map((parts) => parts.join(' '));
  const commands = fc.array(command, { minLength: 1, maxLength: 4 });
  const format = fc.constantFrom(undefined, 'rich' as const);
  const RUNS = { seed: 6, numRuns: 150 };

  test('undoing them all restores each text on the way', async () => {
    const property = fc.asyncProperty(marked, commands, format, async (start, all, format) => {
      const desk = createDesk(notes(start, { format }));
      const value = () => desk.control('Notes').value!;
      const texts = [value()];
      for (const words of all) {
        await desk.say(words);
        if (value() !== texts.at(-1)) texts.push(value());
        expect(value().isWellFormed()).toBe(true);
      }
      for (const earlier of texts.slice(0, -1).reverse()) {
        await desk.say('undo that');
        expect(value()).toBe(earlier);
      }
    });
    await fc.assert(property, RUNS);
  });

  test('an edit that the editor drops or cuts short is not verified, and loses no text', async () => {
    const fault = fc.constantFrom(
      () => undefined,
      (given: string) => [...given].slice(0, 1).join(''),
    );
    const property = fc.asyncProperty(marked, command, fault, async (start, words, takes) => {
      const [desk, sound] = [createDesk(notes(start)), createDesk(notes(start))];
      const before = desk.control('Notes').value;
      desk.editor.takes = takes;
      const { status } = await desk.say(words);
      await sound.say(words);
      const [got, wanted] = [desk, sound].map((each) =>
        each.control('Notes').value!.replace(/\n+$/, ''),
      );
      if (got !== wanted) expect(status).toBe('failed');
      desk.editor.takes = (given) => given;
      await desk.say('undo that');
      expect(desk.control('Notes').value).toBe(before);
    });
    await fc.assert(property, RUNS);
  });
});
