// node tests/journal/freeze.ts NAME: adds a journal that every later version must open.
// Run it once for each release that changes what is stored. Never change or remove an old one.
import { globSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { openStore } from '../../journal/store.ts';
import { findHome } from '../../runtime/home.ts';
import { readFixture } from '../../runtime/replay/fixture.ts';
import { tickingTask, write } from '../support/events.ts';
import { contentsOf } from './contents.ts';

const home = findHome(path.join(import.meta.dirname, 'frozen', process.argv[2]!));
mkdirSync(path.dirname(home.root), { recursive: true });
mkdirSync(home.root);
const store = await openStore(home, 'file');

// The recorded tasks that bring a kind of event, intent, action or expectation not yet seen.
const recorded = globSync(path.join(import.meta.dirname, '../recorded/*.json')).flatMap(
  readFixture,
);
const seen = new Set<string>();
for (const { turns } of recorded.toSorted(
  (a, b) => JSON.stringify(a).length - JSON.stringify(b).length,
)) {
  const { size } = seen;
  for (const [kind] of JSON.stringify(turns).matchAll(/"(type|kind)":"[\w.]+"/g)) seen.add(kind);
  if (seen.size > size)
    write(
      store,
      turns.map(({ events }) => events),
    );
}

const ticking = tickingTask(['News']);
write(store, ticking.with(4, [{ type: 'secret.noticed' }, ...ticking[4]!]));
await store.forget({ task: write(store, ticking)[0]!.task });
write(store, ticking.slice(0, 6));

writeFileSync(path.join(home.root, 'contents.txt'), contentsOf(store));
store.close();
rmSync(`${home.journal}.lock`);
