// npm run bench history [FOLDER]: a journal of a million events, made of the recorded tasks.
// Filling it takes minutes, so with a FOLDER it is kept there and used again.
import { globSync, mkdirSync, statSync } from 'node:fs';
import { once } from 'node:events';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { openStore } from '../../journal/store.ts';
import { findHome, type Home, PACKAGE_ROOT } from '../../runtime/home.ts';
import { readFixture } from '../../runtime/replay/fixture.ts';
import { eventsOf } from '../../runtime/replay/recording.ts';
import { write } from '../support/events.ts';
import { percentile } from '../support/percentile.ts';
import { createProduct, type Product } from '../support/product.ts';
import { timed } from './measure.ts';

const EVENTS = 1_000_000;
const files = globSync(path.join(PACKAGE_ROOT, 'tests/recorded/*.json'));
const recorded = files
  .flatMap(readFixture)
  .map(eventsOf)
  .filter((events) => events.at(-1)?.type === 'task.ended');

function countIn({ journal }: Home, table: string): number {
  const db = new Sqlite(journal, { readonly: true });
  const count = db.prepare(`SELECT count(*) FROM ${table}`).pluck().get() as number;
  db.close();
  return count;
}

async function fill(home: Home): Promise<void> {
  mkdirSync(home.root, { recursive: true, mode: 0o700 });
  const store = await openStore(home, 'file');
  for (let events = countIn(home, 'events'), task = 0; events < EVENTS; task++) {
    events += write(store, [recorded[task % recorded.length]!]).length;
  }
  store.close();
}

async function report(name: string, product: Product): Promise<void> {
  const [starts, pages] = [[], []] as [number[], number[]];
  for (let run = 0; run < 3; run++) {
    starts.push(await timed(() => once(product.launch(['start']).stdout, 'data')));
    pages.push(await timed(() => product.run('journal', 'list')));
    await product.run('quit');
  }
  const search = await timed(() => product.run('journal', 'list', '--search', 'zzzz'));
  const [start, page] = [starts, pages].map((times) => percentile(times, 50).toFixed(0));
  console.log(
    `${name}: start ${start} ms, first page ${page} ms, search of it all ${search.toFixed(0)} ms`,
  );
}

const kept = process.argv[2] && path.resolve(process.argv[2], 'million-events');
const [empty, full] = [createProduct(), createProduct(kept ? { env: { SAYSO_HOME: kept } } : {})];
try {
  const home = findHome(kept || full.home);
  await fill(home);
  const tasks = countIn(home, 'tasks');
  const { size } = statSync(home.journal);
  console.log(
    `${tasks} tasks, ${(size / 1e6).toFixed(0)} MB, ${(size / tasks / 1000).toFixed(1)} KB a task`,
  );
  await report('empty', empty);
  await report('a million events', full);
} finally {
  await Promise.all([empty.close(), full.close()]);
}
