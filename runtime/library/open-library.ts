import { availableParallelism } from 'node:os';
import type { Read } from '#contract';
import { createLibrary, type Tell } from '../../actors/library/library.ts';
import { searchWriting } from '../../actors/library/search-writing.ts';
import { createUploads } from '../../actors/library/uploads.ts';
import { loadEmbedder } from '../../actors/meaning/embedder.ts';
import type { KeyPlace } from '../../journal/master-key.ts';
import { openShelf } from '../../journal/shelf.ts';
import type { Home } from '../home.ts';
import { folderOf, MODELS } from '../models/catalogue.ts';
import type { LibraryChild, LibraryNotice } from './library-child.ts';

interface Parts {
  home: Home;
  keyPlace: KeyPlace;
  read: Read;
  notify(notice: LibraryNotice): void;
}

const NOTICE_EVERY_MS = 100;

/** The library in this process, with its file and its model. */
export async function openLibrary({ home, keyPlace, read, notify }: Parts) {
  const shelf = await openShelf(home, keyPlace);
  const model = MODELS.meaning;
  // Half of the cores are left to commands.
  const threads = Math.max(1, Math.min(4, availableParallelism() >> 1));
  const embed = await loadEmbedder(folderOf(model), { mostTokens: 192, threads });
  const library = createLibrary({ shelf, read, embed, model });
  const assemble = createUploads();
  let queue: Promise<unknown> = Promise.resolve();
  let cancelling = new AbortController();

  function inTurn<Value>(work: (tell: Tell) => Promise<Value>): Promise<Value> {
    const { signal } = cancelling;
    let toldAt = -Infinity;
    const tell: Tell = (headway) => {
      signal.throwIfAborted();
      if (performance.now() - toldAt < NOTICE_EVERY_MS) return;
      toldAt = performance.now();
      notify(headway);
    };
    const done = queue.then(() => work(tell)).finally(() => notify(null));
    queue = Promise.allSettled([done]);
    return done;
  }

  const child: LibraryChild = {
    add: (paths) => inTurn((tell) => library.add(paths, tell)),
    async upload(piece) {
      const file = assemble(piece);
      return file ? inTurn((tell) => library.take(file, tell)) : [];
    },
    rebuild: () => inTurn((tell) => library.rebuild('all', tell)),
    cancel() {
      cancelling.abort(new Error('Stopped. What was finished is kept.'));
      cancelling = new AbortController();
    },
    count: library.count,
    list: library.list,
    remove: library.remove,
    async search(question) {
      if (library.stale()) await inTurn((tell) => library.rebuild('stale', tell));
      return library.search(question);
    },
    study: async (question, page) =>
      searchWriting(question, { ...(await read(page)), path: page.path }, embed),
  };
  return { ...child, close: shelf.close };
}
