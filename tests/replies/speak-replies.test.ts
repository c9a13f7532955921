import * as fc from 'fast-check';
import { Subject } from 'rxjs';
import { expect, test } from 'vitest';
import { createFloor } from '../../runtime/replies/floor.ts';
import { sentencesOf } from '../../runtime/replies/sentences.ts';
import { speakReplies } from '../../runtime/replies/speak-replies.ts';

const sentencesIn = (pieces) => Array.fromAsync(sentencesOf(pieces));

test.each([
  ['It is 3.5 km. Go **north**!', ['It is 3.5 km.', 'Go  north !']],
  ['Two things:\n- tea\n---\n- milk', ['Two things:', '- tea', '- milk']],
])('“%s” is spoken in sentences, however it arrives', async (text, sentences) => {
  const tidy = (all) => all.map((each) => each.replace(/ +/g, ' '));

  expect(tidy(await sentencesIn([text]))).toEqual(tidy(sentences));
  expect(tidy(await sentencesIn([...text]))).toEqual(tidy(sentences));
});

test('no letter is lost or repeated, and no sentence is long', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.lorem({ maxCount: 60 }),
    fc.constant('a'.repeat(400)),
  );
  const letters = (texts) => texts.join('').replace(/\P{L}/gu, '');
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      const sentences = await sentencesIn(pieces);

      expect(letters(sentences)).toBe(letters(pieces));
      expect(sentences.filter((each) => [...each].length > 162)).toEqual([]);
    }),
    { seed: 1 },
  );
});

function given(wanted) {
  const [entries$, pieces$] = [new Subject(), new Subject()];
  const spoken = [];
  const speeches = [];
  async function speak(pieces) {
    for await (const sentence of sentencesOf(pieces)) spoken.push(sentence);
  }
  speakReplies({
    entries$,
    pieces$,
    floor: createFloor({ call: async () => {} }, { show() {} }),
    voice: { prepare() {}, speak: (pieces) => speeches.push(Promise.allSettled([speak(pieces)])) },
    wanted: () => wanted,
  });
  return {
    spoken,
    all: () => Promise.all(speeches).then(() => spoken),
    begin: (task, more) => entries$.next({ task, event: { type: 'utterance.typed', ...more } }),
    piece: (task, text) => pieces$.next({ task, text }),
    end: (task, status, message) =>
      entries$.next({ task, event: { type: 'task.ended', status, message } }),
  };
}

test.each([
  ['off', 'answered', {}, []],
  ['answers', 'answered', {}, ['Four.']],
  ['answers', 'verified', {}, []],
  ['all', 'verified', {}, ['Four.']],
  ['all', 'stopped', {}, []],
  ['all', 'answered', { agent: true }, []],
  ['all', 'answered', { dryRun: true }, []],
])('with replies %s, a task that ends %s (%o) says %j', async (wanted, status, more, expected) => {
  const { begin, end, all } = given(wanted);

  begin('a', more);
  end('a', status, 'Four.');

  expect(await all()).toEqual(expected);
});

test('an answer is spoken from its first sentence, once, and then why it broke off', async () => {
  const { begin, piece, end, spoken, all } = given('answers');

  begin('a');
  piece('a', 'One. Two');
  await expect.poll(() => spoken).toEqual(['One.']);
  end('a', 'failed', 'The model ended.');

  expect(await all()).toEqual(['One.', 'Two', 'The model ended.']);
});

test('a newer utterance silences an older answer', async () => {
  const { begin, piece, end, all } = given('answers');

  begin('a');
  piece('a', 'Old');
  begin('b');
  piece('a', ' news. More');
  end('b', 'answered', 'New.');

  expect(await all()).toEqual(['New.']);
});
