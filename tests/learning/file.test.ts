import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { readCapabilities } from '../../actors/learner/capabilities/read-file.ts';
import { publishedSchema, SHIPPED } from '../../actors/learner/index.ts';
import { match, templateOf, wordingOf } from '../../actors/learner/matching/template.ts';
import { ENGLISH } from '../../runtime/learning/english.ts';

const read = (source: string) => readCapabilities(source, ENGLISH);
const good = (id: string) =>
  `  - id: ${id}\n    description: Café\n    phrases: [run ${id}]\n    steps:\n      - say: click Save\n`;
const between = (bad: string) =>
  `capabilities:\n${good('first')}  - id: bad\n    description: Bad\n${bad}\n${good('last')}`;
const TEXT = '    parameters: { text: text }\n    phrases: ["yell {text}"]\n    steps:\n';

test.each([
  ['    phrases: [hello there]', 7, '"steps" is missing'],
  ['    phrases: [hello there]\n    steps:\n      - click: Save', 11, 'A step is one of'],
  ['    phrases: [hello there]\n    steps:\n      - media: louder', 11, '"media"'],
  ['    phrases: [hello there]\n    steps:\n      - keys: control banana', 11, 'not a key'],
  ['    phrases: [hello there]\n    steps: [{ say: save }]\n    app: OBS', 11, 'no field "app"'],
  ['    phrases: [hello there]\n    steps:\n      - volume: "30"', 11, 'number with no quotes'],
  ['    phrases: [confirm]\n    steps: [{ say: save }]', 9, 'needs for itself'],
  ['    phrases: [run first]\n    steps: [{ say: save }]', 9, '"first" already has'],
  ['    phrases: [hello there]\n    steps:\n      - say: type {name}', 11, '{name} is not among'],
  [
    '    phrases: [hello there]\n    steps:\n      - read: it\n      - say: save',
    11,
    'must come last',
  ],
  [
    '    phrases: [hello there]\n    steps:\n      - url: "javascript:void(0)"',
    11,
    'must begin with',
  ],
  [`${TEXT}      - applescript: say "{text}"`, 12, 'cannot be part of a script'],
  [`${TEXT}      - url: https://{text}.test/`, 12, 'cannot choose the site'],
  [`${TEXT}      - note: {text}`, 12, 'Put quotes around'],
  ['    phrases: [hello there\n    steps: [{ say: save }]', 10, ''],
  ['    phrases: "hello there\n    steps: [{ say: save }]', 10, ''],
  ['   phrases: [hello there]\n    steps: [{ say: save }]', 9, ''],
  ['\tphrases: [hello there]\n    steps: [{ say: save }]', 9, 'Tabs'],
  ['    phrases: *nowhere\n    steps: [{ say: save }]', 7, 'alias'],
])('%j is reported at line %i, and the rest are kept', (bad, line, message) => {
  const { capabilities, problems } = read(between(bad));
  expect(capabilities.map(({ id }) => id)).toEqual(['first', 'last']);
  expect(problems).toEqual([{ line, message: expect.stringContaining(message) }]);
});

test('a file gives the same however it was saved', () => {
  const clean = `capabilities:\n${good('first')}${good('last')}`;
  const expected = read(clean);
  expect(expected.capabilities).toHaveLength(2);
  const others = [
    `\uFEFF${clean}`,
    clean.replaceAll('\n', '\r\n'),
    clean.replaceAll('\n', '\r'),
    clean.replaceAll(': ', ':\u00a0').replaceAll('  ', '\u00a0 '),
    `---\n# Mine\n${clean}\n\n`,
    clean.replace('capabilities:\n', ''),
    JSON.stringify(expected.capabilities, null, '\t'),
  ];
  for (const other of others) expect(read(other)).toEqual(expected);
  for (const empty of ['', '# Nothing yet\n', 'capabilities:\n'])
    expect(read(empty).problems).toEqual([]);
});

test('a file that is damaged anywhere is read without a throw, and each mistake has a line in it', () => {
  const source = between(`${TEXT}      - say: "type {text}"`);
  const damage = fc.tuple(
    fc.nat(source.length),
    fc.nat(20),
    fc.string({ unit: fc.constantFrom(...'\n\t :-"[]{}&*#a'), maxLength: 6 }),
  );
  fc.assert(
    fc.property(damage, ([at, cut, added]) => {
      const text = source.slice(0, at) + added + source.slice(at + cut);
      for (const { line } of read(text).problems)
        expect(line).toBeLessThanOrEqual(text.split('\n').length);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('the shipped capabilities pass the checks of a user’s file', () => {
  const { capabilities, problems } = read(stringify(SHIPPED, { aliasDuplicateObjects: false }));
  expect([capabilities.length, problems]).toEqual([SHIPPED.length, []]);
});

test('the published schema is the one in use (sayso capabilities schema prints it)', () => {
  expect(JSON.parse(readFileSync('docs/capabilities.schema.json', 'utf8'))).toEqual(
    publishedSchema(),
  );
});

test('a slot holds exactly what was said in its place', () => {
  const value = fc.array(
    fc.constantFrom('Zoë', '東京', 'the', 'C++', '5 €', 'a/b', "it's", '-3.5'),
    { maxLength: 5 },
  );
  fc.assert(
    fc.property(value, (words) => {
      const text = [...words, 'lamp'].join(' ');
      expect(
        match(templateOf('look up {what} on Wikipedia'), wordingOf(`Look up ${text} on wikipedia`)),
      ).toEqual({ what: text });
    }),
    { seed: 1 },
  );
});

test.each([
  [`\`\`\`yaml\ncapabilities:\n${good('first')}\`\`\`\n`, 1, 'Markdown fence'],
  ['```json\n{ "capabilities": [] }\n```\n', 1, 'Markdown fence'],
  ['{\n  // Mine\n  "capabilities": []\n}\n', 2, 'not "//"'],
  ['{\n  "hide": [], // None\n  "capabilities": []\n}\n', 2, 'not "//"'],
  [`// Mine\ncapabilities:\n${good('first')}`, 1, 'not "//"'],
])('the first thing said of %j is its real cause', (source, line, message) => {
  expect(read(source).problems[0]).toEqual({ line, message: expect.stringContaining(message) });
});
