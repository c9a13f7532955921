import { readFileSync } from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Unreadable } from '../../actors/library/formats/draft.ts';
import { read } from '../../actors/library/formats/read.ts';
import { LONGEST_SENTENCE, sentencesOf } from '../../actors/library/text/sentences.ts';
import { DOCUMENTS } from '../support/library.ts';

const file = (name) => readFileSync(path.join(DOCUMENTS, name));
const reading = (format, contents) => read({ format, name: 'file', bytes: Buffer.from(contents) });
const textsOf = async (format, contents) =>
  (await reading(format, contents)).passages.map(({ text }) => text);
const sentences = (text) => sentencesOf(text).map(({ start, end }) => text.slice(start, end));

const LEAVING =
  'The lease ends on 30 June 2029 unless both sides renew it in writing. The deposit is returned within three weeks of handing back the keys. Anything left in the cellar after that is given to charity.';

test.for([
  ['markdown', 'handbook.md'],
  ['docx', 'handbook.docx'],
])(
  '%s gives its title, its paragraphs under their headings, and its rows',
  async ([format, name]) => {
    const { title, passages } = await reading(format, file(name));
    expect(title).toBe('Harbour Court handbook');
    expect(passages).toContainEqual({ heading: 'Leaving', text: LEAVING });
    expect(passages.find(({ heading }) => heading === 'Heating').text).toContain(
      'the blue valve under',
    );
    expect(passages.at(-1).text.split('\n\n')).toEqual([
      'Bin | Collected',
      'Glass | Tuesday',
      'Paper | Friday',
    ]);
  },
);

test('a PDF gives whole paragraphs with their pages, and no page numbers', async () => {
  const { passages, note } = await reading('pdf', file('handbook.pdf'));
  expect(passages).toContainEqual({ page: 2, text: `Leaving\n\n${LEAVING}` });
  expect(JSON.stringify(passages)).not.toMatch(/Page \d/);
  expect(note).toBeUndefined();
});

test('HTML gives what a reader sees', async () => {
  const html = `<title>A &amp; B</title><style>p{}</style><nav>Home</nav><script>x()</script>
    <p hidden>Secret<p>One <b>bold</b>,
      caf&eacute;<br>line<ul><li>Item</ul><pre>a  b</pre>`;
  expect(await reading('html', html)).toEqual({
    title: 'A & B',
    passages: [{ text: 'One bold, café\nline\n\nItem\n\na  b' }],
  });
});

test('Markdown keeps the spacing of its prose, and loses its front matter', async () => {
  expect(await textsOf('markdown', '---\ntags: a\n---\nOne.  Two <3 &\nthree.')).toEqual([
    'One.  Two <3 &\nthree.',
  ]);
});

test('Markdown is read through no-break spaces and a terminal’s colours', async () => {
  expect((await reading('markdown', '\x1b[1m#\u00a0Title\x1b[0m\n\nText.')).title).toBe('Title');
});

describe('text as people save it', () => {
  const text = 'Zoë’s café costs 5 €.\n\nIt opens at nine.\n';
  const cp1252 = Buffer.from(text.replace('’', '\x92').replace('€', '\x80'), 'latin1');
  test.for(
    Object.entries({
      'a byte order mark': `\uFEFF${text}`,
      CRLF: text.replaceAll('\n', '\r\n'),
      CR: text.replaceAll('\n', '\r'),
      'trailing spaces': text.replaceAll('\n', ' \t\n'),
      'UTF-16': Buffer.from(`\uFEFF${text}`, 'utf16le'),
      'UTF-16 BE': Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
      'Windows-1252': cp1252,
    }),
  )('%s', async ([, saved]) => {
    for (const format of ['text', 'markdown'])
      expect(await textsOf(format, saved)).toEqual([text.trim()]);
  });

  test('HTML in the encoding that it declares', async () => {
    const html = Buffer.from('<meta charset="koi8-r"><p>\xcd\xc9\xd2', 'latin1');
    expect(await textsOf('html', html)).toEqual(['мир']);
  });
});

test.for([
  ['pdf', () => file('scanned.pdf'), 'scanned'],
  ['pdf', () => file('locked.pdf'), 'encrypted'],
  ['docx', () => file('locked.docx'), 'encrypted'],
  ['pdf', () => file('handbook.pdf').subarray(0, 900), 'broken'],
  ['docx', () => file('handbook.docx').subarray(0, 900), 'broken'],
  ['docx', () => zipSync({ 'other.txt': Buffer.from('text') }), 'broken'],
  ['text', () => file('handbook.docx'), 'not text'],
  ['text', () => '', 'empty'],
  ['html', () => '<img src="a.png">', 'no text'],
  ['text', () => 'word '.repeat(1_100_000), 'too large'],
])('%s %# is refused with its reason', async ([format, contents, reason]) => {
  await expect(reading(format, contents())).rejects.toThrow(reason);
});

test('a DOCX that claims to unpack to gigabytes is refused unopened', async () => {
  const zip = Buffer.from(zipSync({ 'word/document.xml': Buffer.from('<a/>') }));
  zip.writeUInt32LE(2e9, zip.indexOf('PK\x01\x02') + 24);
  await expect(reading('docx', zip)).rejects.toThrow('too large');
});

test.for([
  [['Ask Dr. A. Møller.', 'She lives in St. Ives, e.g. in May.']],
  [['It is 3.5 m long (see Fig. 2).', 'Is it?', '“Yes.”']],
  [['This line is long enough to have been wrapped by an editor in\nLondon.', 'Next.']],
])('sentences: %j', ([expected]) => expect(sentences(expected.join(' '))).toEqual(expected));

test('each line of a list is a sentence', () => {
  expect(sentences('Guests\nCode: 4471\n- milk\n1. Eggs')).toEqual([
    'Guests',
    'Code: 4471',
    '- milk',
    '1. Eggs',
  ]);
});

const prose = fc
  .array(
    fc.oneof(
      fc.constantFrom(
        '. ',
        '? ',
        ' ',
        '\n',
        '\n\n',
        'Dr. ',
        'The ',
        '😀'.repeat(201),
        'word '.repeat(90),
      ),
      fc.string({ unit: 'grapheme' }),
    ),
    { maxLength: 40, size: 'max' },
  )
  .map((pieces) => `a${pieces.join('')}`);
const ink = (text) => text.replace(/\s/g, '');

test('sentences are short and whole, and lose nothing', () => {
  fc.assert(
    fc.property(prose, (text) => {
      const found = sentences(text);
      expect(ink(found.join(''))).toBe(ink(text));
      expect(found.filter((it) => it.length > LONGEST_SENTENCE || !it.isWellFormed())).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('passages lose nothing, and each begins on the line that it names', async () => {
  await fc.assert(
    fc.asyncProperty(prose, async (text) => {
      const { passages } = await reading('text', text);
      expect(ink(passages.map((it) => it.text).join(''))).toBe(ink(text));
      for (const { line, text: passage } of passages) {
        const fromThere = text.split('\n').slice(line - 1);
        passage.split('\n').forEach((part, at) => expect(fromThere[at]).toContain(part));
      }
    }),
    { seed: 2 },
  );
});

test.for([
  ['pdf', 'handbook.pdf'],
  ['docx', 'handbook.docx'],
  ['markdown', 'handbook.md'],
  ['html', 'handbook.md'],
])('damaged %s is read or refused with a reason', async ([format, name]) => {
  const damage = fc.array(fc.tuple(fc.nat(file(name).length - 1), fc.nat(255)), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(damage, async (changes) => {
      const bytes = file(name);
      for (const [at, byte] of changes) bytes[at] = byte;
      const result = await reading(format, bytes).catch((error) => error);
      expect(result instanceof Unreadable || result.passages.length > 0).toBe(true);
    }),
    { seed: 3, numRuns: 15 },
  );
});
