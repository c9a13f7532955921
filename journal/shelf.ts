import type { Database } from 'better-sqlite3';
import { LIBRARY_MIGRATIONS } from '../migrations/index.ts';
import { seal, unseal } from './cipher.ts';
import { openDatabase } from './database.ts';
import { explainFault, explaining } from './faults.ts';
import { emptyLog } from './forget.ts';
import { lockJournal } from './lock.ts';
import { createMasterKey, findMasterKey, type KeyPlace } from './master-key.ts';
import { openTaskKeys } from './task-keys.ts';

type Parts = Record<string, Uint8Array[]>;

/**
 * Opens the library's file as its one writer. It is sealed and erased as the journal is, with a key
 * for each document. It is a file of its own so that no command ever waits behind a large write.
 */
export async function openShelf(files: { library: string; keyFile: string }, keyPlace: KeyPlace) {
  const opened = new DisposableStack();
  try {
    opened.defer(lockJournal(files.library));
    const db = opened.adopt(await openDatabase(files.library, LIBRARY_MIGRATIONS), (it) =>
      it.close(),
    );
    const master =
      (await findMasterKey(db, files.keyFile)) ??
      (await createMasterKey(db, files.keyFile, keyPlace));
    return { ...shelfOf(db, master.key), close: () => opened.dispose() };
  } catch (error) {
    opened.dispose();
    throw explainFault(error, files.library);
  }
}

function shelfOf(db: Database, master: Buffer) {
  const keys = openTaskKeys(db, master);
  const all = db.prepare<[], number>('SELECT number FROM documents').pluck();
  const slotOf = db
    .prepare<[number], number>('SELECT slot FROM documents WHERE number = ?')
    .pluck();
  const add = db.prepare('INSERT INTO documents (slot) VALUES (?)');
  const drop = db.prepare('DELETE FROM documents WHERE number = ?');
  const addPart = db.prepare('INSERT INTO parts VALUES (?, ?, ?, ?)');
  const findPart = db.prepare<[number, string, number], { slot: number; body: Buffer }>(`
    SELECT slot, body FROM parts JOIN documents ON number = document
    WHERE document = ? AND kind = ? AND position = ?
  `);

  function insert(parts: Parts): number {
    const slot = keys.claim();
    const document = Number(add.run(slot).lastInsertRowid);
    const key = keys.renew(slot, String(document));
    for (const [kind, bodies] of Object.entries(parts)) {
      for (const [position, body] of bodies.entries()) {
        addPart.run(document, kind, position, seal(key, `${kind} ${position}`, body));
      }
    }
    return document;
  }

  function erasing<Value>(documents: number[], alongside: () => Value): Value {
    const change = db.transaction(() => {
      for (const document of documents) {
        keys.destroy(slotOf.get(document)!);
        drop.run(document);
      }
      return alongside();
    });
    return explaining(db.name, change);
  }

  return {
    documents: (): number[] => explaining(db.name, () => all.all()),
    read(document: number, kind: string, position: number): Buffer {
      try {
        const { slot, body } = findPart.get(document, kind, position)!;
        return unseal(keys.read(slot, String(document)), `${kind} ${position}`, body);
      } catch (cause) {
        const remedy = 'run `sayso library rebuild`, or move it away and add your documents again';
        throw new Error(`The library ${db.name} is damaged: ${remedy}.`, { cause });
      }
    },
    put: (parts: Parts, replacing?: number): number =>
      erasing(replacing === undefined ? [] : [replacing], () => insert(parts)),
    erase: (documents: number[]): void => erasing(documents, () => {}),
    scrub: (): void => explaining(db.name, () => emptyLog(db)),
  };
}
