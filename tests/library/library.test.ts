import {
  cpSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  truncateSync,
} from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { read } from '../../actors/library/formats/read.ts';
import { createLibrary } from '../../actors/library/library.ts';
import { plan } from '../../actors/planner/index.ts';
import { openShelf } from '../../journal/shelf.ts';
import { DOCUMENTS, realLibrary, writeFiles } from '../support/library.ts';
import { scratchHome } from '../support/scratch.ts';

const HANDBOOK = path.join(DOCUMENTS, 'handbook.md');

async function opened(home = scratchHome(), notify?) {
  const library = await realLibrary(home, notify);
  onTestFinished(library.close);
  const ask = async (question) => (await library.search(question))[0];
  return { home, library, ask };
}
const folderOf = (files) => writeFiles(realpathSync(scratchHome().root), files);
const onDisk = ({ root }) =>
  Buffer.concat(readdirSync(root).map((name) => readFileSync(path.join(root, name))));

test('questions are answered with exact quotations, in the same words or in others', async () => {
  const { library, ask } = await opened();
  await library.add([HANDBOOK]);
  expect(await ask('when does the lease end')).toMatchObject({
    title: 'Harbour Court handbook',
    location: `${HANDBOOK}, under “Leaving”`,
    quote: 'The lease ends on 30 June 2029 unless both sides renew it in writing.',
  });
  for (const [question, answer] of Object.entries({
    'who keeps the accounts': 'Dr. A. Møller',
    'what do I do if the boiler pressure is low': 'blue valve',
    'how many pets can I have': 'two animals',
    'when do I get my deposit back': 'three weeks',
    'when is glass collected': 'Tuesday',
    'are animals permitted': 'dogs are welcome',
  })) {
    expect.soft((await ask(question))?.quote, question).toContain(answer);
  }
  for (const question of [
    'what is the wifi password',
    'who won the World Cup in 1998',
    'how do I bake bread',
    'when is my dentist appointment',
    'what is it',
    '?',
  ]) {
    expect.soft(await ask(question), question).toBeUndefined();
  }
});

test('a text file is cited by its line, and a question in it with its answer', async () => {
  const { library, ask } = await opened();
  const folder = folderOf({
    'faq.txt': 'Welcome.\n\n\nWhere can visitors park?\n\nBehind the bakery.',
  });
  await library.add([folder]);
  expect(await ask('where can visitors park')).toMatchObject({
    location: `${folder}/faq.txt, line 4`,
    quote: 'Where can visitors park?\n\nBehind the bakery.',
  });
});

test('each file that cannot go in is named with its reason, and the rest go in', async () => {
  const { library } = await opened();
  const folder = folderOf({
    'a/.hidden.txt': 'No.',
    'a/huge.txt': '',
    'a/photo.png': 'x',
    'z.TXT': 'Last.',
  });
  truncateSync(`${folder}/a/huge.txt`, 101e6);
  symlinkSync(folder, `${folder}/a/loop`);
  symlinkSync(HANDBOOK, `${folder}/a/outside.md`);
  cpSync(DOCUMENTS, folder, { recursive: true });
  const additions = await library.add([folder, `${folder}/z.TXT`, `${folder}/missing`]);
  expect(
    additions.map((it) => [path.basename(it.path), it.outcome, it.reason?.split(':')[0]]),
  ).toEqual([
    ['huge.txt', 'failed', 'It is too large'],
    ['outside.md', 'skipped', 'It is a link'],
    ['photo.png', 'skipped', 'Only .txt, .md, .html, .pdf and .docx files are read.'],
    ['handbook.docx', 'added', undefined],
    ['handbook.md', 'added', undefined],
    ['handbook.pdf', 'added', undefined],
    ['locked.docx', 'failed', 'It is encrypted'],
    ['locked.pdf', 'failed', 'It is encrypted'],
    ['scanned.pdf', 'failed', 'It is scanned'],
    ['z.TXT', 'added', undefined],
    ['missing', 'failed', 'There is no such file or folder.'],
  ]);
  const quotes = (await library.search('when does the lease end')).map(({ quote }) => quote);
  expect(quotes).toEqual([...new Set(quotes)]);
});

test('adding again updates, and a file that has broken keeps its last good text', async () => {
  const { library, ask } = await opened();
  const folder = folderOf({ 'door.txt': 'The door code is 1111.' });
  const again = async (text) =>
    (await library.add([writeFiles(folder, { 'door.txt': text })]))[0].outcome;
  await library.add([folder]);
  expect(await again('The door code is 1111.')).toBe('unchanged');
  expect(await again('The door code is 2222.')).toBe('updated');
  expect(await again('\0\0')).toBe('failed');
  expect(library.list()).toHaveLength(1);
  expect((await ask('what is the door code')).quote).toBe('The door code is 2222.');
});

test('nothing is readable on the disk, and removing leaves not even the sealed key', async () => {
  const { home, library, ask } = await opened();
  const folder = folderOf({
    'a/zanzibar.txt': 'Quokkas sleep under the veranda.',
    'ab.txt': 'It stays.',
  });
  await library.add([folder]);
  for (const word of ['zanzibar', 'uokka', 'veranda'])
    expect(onDisk(home).includes(word)).toBe(false);

  const db = new Sqlite(home.library, { readonly: true });
  const sealedKey = db.prepare('SELECT wrapped FROM keys ORDER BY slot').pluck().get();
  db.close();
  expect(onDisk(home).includes(sealedKey)).toBe(true);
  expect(library.remove([`${folder}/a`])).toMatchObject([{ title: 'zanzibar' }]);
  expect(onDisk(home).includes(sealedKey)).toBe(false);
  expect(await ask('where do quokkas sleep')).toBeUndefined();
  expect(library.list()).toMatchObject([{ title: 'ab' }]);
});

test('an index that another model made is rebuilt from the stored text', async () => {
  const home = scratchHome();
  const folder = folderOf({ 'door.txt': 'The door code is 1111.' });
  const shelf = await openShelf(home, 'file');
  const embed = async (texts) => texts.map(() => new Float32Array(384));
  await createLibrary({ shelf, read, embed, model: 'another' }).add([folder], () => {});
  shelf.close();
  rmSync(`${folder}/door.txt`);

  const { ask } = await opened(home);
  expect((await ask('what is the code for the front door')).quote).toContain('1111');
});

test('a damaged index is named, and mended by rebuilding', async () => {
  const { home, library, ask } = await opened();
  await library.add([HANDBOOK]);
  new Sqlite(home.library).exec("UPDATE parts SET body = x'00' WHERE kind = 'vectors'").close();
  await expect(ask('when does the lease end')).rejects.toThrow('sayso library rebuild');
  expect(await library.rebuild()).toBe(1);
  expect((await ask('when does the lease end')).quote).toContain('30 June 2029');
});

test('a library of the first version still opens', async () => {
  const home = scratchHome();
  cpSync(path.join(import.meta.dirname, 'frozen'), home.root, { recursive: true });
  expect((await (await opened(home)).ask('what is the door code')).quote).toBe(
    'The door code is 1111.',
  );
});

test('cancelling ends the work, and what waits behind it', async () => {
  const { library } = await opened(scratchHome(), (headway) => headway && library.cancel());
  const jobs = await Promise.allSettled([library.add([DOCUMENTS]), library.add([HANDBOOK])]);
  expect(jobs.map(({ reason }) => reason.message)).toEqual(
    Array(2).fill('Stopped. What was finished is kept.'),
  );
  expect(library.list()).toEqual([]);
});

test('an upload is joined from its pieces, and cannot pose as a file on the disk', async () => {
  const { library } = await opened();
  const piece = (offset, text, last) =>
    library.upload({ name: '../../door.txt', offset, bytes: Buffer.from(text), last });
  await piece(0, 'The door ', false);
  await expect(piece(3, 'x', true)).rejects.toThrow('broken off');
  expect(await piece(9, 'is red.', true)).toEqual([
    { path: 'Uploaded/door.txt', outcome: 'added' },
  ]);
});

test.for([
  ['Ask my documents when the lease ends', 'when the lease ends'],
  ['ask my documents: Who said "stop, then click Save"?', 'Who said "stop, then click Save"?'],
  ['Please ask my documents, what was not paid, I mean, ever?', 'what was not paid, I mean, ever'],
  ['what do my notes say about the boiler', 'the boiler'],
  ['search my library for Dr. Møller', 'Dr. Møller'],
  ['when is rent due according to my documents?', 'when is rent due'],
  ['open my documents', undefined],
  ['type ask my documents a question', undefined],
  ['don’t ask my documents anything', undefined],
  ['ask my documents', undefined],
])('“%s” asks the library %j', ([text, question]) => {
  const events = plan({ text, spoken: false, memory: {} });
  expect(events.find(({ to }) => to === 'library')?.question).toBe(question);
});
