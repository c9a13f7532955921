import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { Presets, SingleBar } from 'cli-progress';
import type { LibraryApi } from '../library/library-child.ts';
import { confirm, type Confirming } from './confirm.ts';
import { counted, type Output, print, printable } from './print.ts';
import { withLibrary } from './with-library.ts';

/** Of the files in a folder that are of other kinds, only so many are named. */
const SKIPPED_SHOWN = 10;

export async function add(paths: string[], { json }: Output): Promise<void> {
  const additions = await withLibrary((library) =>
    showingHeadway(library, library.add(paths.map((given) => path.resolve(given)))),
  );
  if (additions.length === 0) throw new Error(`There are no files in ${paths.join(' or ')}.`);
  const { failed = [], skipped = [] } = Object.groupBy(additions, ({ outcome }) => outcome);
  if (failed.length > 0 || skipped.length === additions.length) process.exitCode = 1;
  if (json) return console.log(JSON.stringify(additions));

  const unnamed = new Set(skipped.slice(SKIPPED_SHOWN));
  const totals = [...Map.groupBy(additions, ({ outcome }) => outcome)];
  print([
    ...additions
      .filter((addition) => addition.reason && !unnamed.has(addition))
      .map(({ outcome, path: file, reason }) => `${outcome}: ${file}: ${reason}`),
    `${counted(additions.length, 'file')}: ${totals.map(([outcome, { length }]) => `${length} ${outcome}`).join(', ')}.`,
  ]);
}

export async function list({ json }: Output): Promise<void> {
  const cards = await withLibrary((library) => library.list());
  if (json) return console.log(JSON.stringify(cards));
  if (cards.length === 0) return print(['The library is empty: try `sayso library add FOLDER`.']);
  print(cards.map((card) => `${card.path}  “${card.title}”, ${counted(card.passages, 'passage')}`));
}

export async function remove(paths: string[], options: Output & Confirming): Promise<void> {
  await confirm(`Erase what the library has from ${paths.join(' and ')}?`, options);
  const removed = await withLibrary(async (library) => {
    const cards = [];
    for (const given of paths) {
      const gone = await library.remove([given, realPathOf(path.resolve(given))]);
      cards.push(...gone);
      if (gone.length > 0) continue;
      console.error(`The library has nothing from ${given}: see \`sayso library list\`.`);
      process.exitCode = 1;
    }
    return cards;
  });
  if (options.json) console.log(JSON.stringify(removed));
  else print([`Erased ${counted(removed.length, 'document')}.`]);
}

export async function rebuild(): Promise<void> {
  const documents = await withLibrary((library) => showingHeadway(library, library.rebuild()));
  print([`Indexed ${counted(documents, 'document')} again.`]);
}

/** The library knows files by their real paths, and this one may be gone from the disk. */
const realPathOf = (file: string): string =>
  existsSync(file)
    ? realpathSync.native(file)
    : path.join(realPathOf(path.dirname(file)), path.basename(file));

/** Draws a bar on standard error. Ctrl-C ends the work itself, not only the wait for it. */
async function showingHeadway<Value>(library: LibraryApi, work: Promise<Value>): Promise<Value> {
  const bar = new SingleBar(
    { format: '{bar} {percentage}% {name}', noTTYOutput: true, clearOnComplete: true },
    Presets.shades_classic,
  );
  async function draw(): Promise<void> {
    const headway = await library.headway();
    if (!headway || !watching.hasRef()) return;
    if (!bar.isActive) bar.start(1, 0, { name: '' });
    bar.update(headway.done / headway.files, { name: printable(path.basename(headway.path)) });
  }
  // A lost connection is reported by the work itself.
  const watching = setInterval(() => void Promise.allSettled([draw()]), 200);
  process.once('SIGINT', () => void library.cancel().finally(() => process.exit(130)));
  try {
    return await work;
  } finally {
    clearInterval(watching.unref());
    bar.stop();
  }
}
