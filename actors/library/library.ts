import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Addition, Card, Embed, Excerpt, Headway, Read, Writing } from '#contract';
import { failure, findFiles, type Found } from './find-files.ts';
import { INDEX_VERSION, indexOf } from './search/index-of.ts';
import { search } from './search/search.ts';
import { openVolume, partsOf, type Shelf, type StoredCard, type Volume } from './volumes.ts';

/** Long work says how far it is with this, and gives up if it throws. */
export type Tell = (headway: Headway) => void;

export interface Library {
  add(paths: string[], tell: Tell): Promise<Addition[]>;
  take(file: Found | Addition, tell: Tell): Promise<Addition[]>;
  count(): number;
  list(): Card[];
  /** Erases the documents at or under the paths. */
  remove(paths: string[]): Card[];
  /** Indexes the stored text again: all of it, or only what another version indexed. */
  rebuild(which: 'all' | 'stale', tell: Tell): Promise<number>;
  /** Whether it must be rebuilt before it is searched. */
  stale(): boolean;
  search(question: string): Promise<Excerpt[]>;
}

interface Parts {
  shelf: Shelf;
  read: Read;
  embed: Embed;
  /** The name of the model behind `embed`. */
  model: string;
}

export function createLibrary({ shelf, read, embed, model }: Parts): Library {
  const indexedBy = `${INDEX_VERSION} ${model}`;
  const opened = shelf.documents().map((number) => openVolume(shelf, number));
  const volumes = new Map(opened.map((volume) => [volume.path, volume]));

  const stale = (): boolean => volumes.values().some((volume) => volume.indexedBy !== indexedBy);

  type Origin = Pick<StoredCard, 'path' | 'hash' | 'addedAt'>;
  async function shelve(origin: Origin, writing: Writing, onHeadway: (share: number) => void) {
    const { title, passages, note } = writing;
    const before = volumes.get(origin.path);
    const index = await indexOf(writing, embed, onHeadway);
    // What was removed meanwhile must not come back.
    if (before && !volumes.has(origin.path)) throw new Error('It was removed meanwhile.');
    const card = { ...origin, title, note, passages: passages.length, indexedBy };
    const number = shelf.put(partsOf(card, passages, index), volumes.get(origin.path)?.number);
    volumes.set(origin.path, openVolume(shelf, number));
    if (before) shelf.scrub();
  }

  async function addFile(file: Found, onHeadway: (share: number) => void): Promise<Addition> {
    const bytes = file.bytes ?? (await readFile(file.path));
    const origin = { path: file.path, hash: hash('sha256', bytes), addedAt: Date.now() };
    const known = volumes.get(file.path);
    if (known?.hash === origin.hash) return { path: file.path, outcome: 'unchanged' };
    const writing = await read({ bytes, format: file.format, name: path.parse(file.path).name });
    await shelve(origin, writing, onHeadway);
    return { path: file.path, outcome: known ? 'updated' : 'added', reason: writing.note };
  }

  async function addAll(files: (Found | Addition)[], tell: Tell): Promise<Addition[]> {
    const additions: Addition[] = [];
    for (const [done, file] of files.entries()) {
      const at = (share: number) =>
        tell({ path: file.path, files: files.length, done: done + share });
      at(0);
      if ('outcome' in file) additions.push(file);
      else additions.push(await addFile(file, at).catch((error) => failure(file.path, error)));
    }
    return additions;
  }

  return {
    add: async (paths, tell) => addAll(await findFiles(paths), tell),
    take: (file, tell) => addAll([file], tell),
    count: () => volumes.size,
    list: () => [...volumes.values()].map(cardOf).sort((a, b) => a.path.localeCompare(b.path)),

    remove(paths) {
      const gone = [...volumes.values()].filter((volume) =>
        paths.some(
          (given) => volume.path === given || volume.path.startsWith(path.join(given, '/')),
        ),
      );
      shelf.erase(gone.map(({ number }) => number));
      for (const volume of gone) volumes.delete(volume.path);
      shelf.scrub();
      return gone.map(cardOf);
    },

    async rebuild(which, tell) {
      const due = [...volumes.values()].filter(
        (volume) => which === 'all' || volume.indexedBy !== indexedBy,
      );
      for (const [done, volume] of due.entries()) {
        const { path: file, hash: fileHash, addedAt, title, note } = volume;
        if (volumes.get(file) !== volume) continue;
        const passages = Array.from({ length: volume.passages }, (_, at) => volume.passage(at));
        await shelve({ path: file, hash: fileHash, addedAt }, { title, passages, note }, (share) =>
          tell({ path: file, files: due.length, done: done + share }),
        );
      }
      return due.length;
    },

    stale,

    async search(question) {
      const query = (await embed([question]))[0]!;
      return search(question, query, [...volumes.values()]);
    },
  };
}

const cardOf = ({ path: file, title, passages, addedAt, note }: Volume): Card => ({
  path: file,
  title,
  passages,
  addedAt,
  note,
});
