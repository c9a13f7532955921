// npm run bench history [FOLDER]: a journal of a million events, made of the recorded tasks.
// Filling it takes minutes, so with a FOLDER it is kept there and used again.
import { statSync } from 'node:fs';
import { once } from 'node:events';
import path from 'node:path';
import { findHome } from '../../runtime/home.ts';
import { percentile } from '../support/percentile.ts';
import { createProduct, type Product } from '../support/product.ts';
import { countIn, fill } from './long-history.ts';
import { timed } from './measure.ts';

async function report(name: string, product: Product): Promise<void> {
  const [starts, pages] = [[], []] as [number[], number[]];
  for (let run = 0; run < 3; run++) {
    starts.push(await timed(() => once(product.launch(['start', '--no-ui']).stdout, 'data')));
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
