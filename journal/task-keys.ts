import type { Database } from 'better-sqlite3';
import { newKey, seal, unseal } from './cipher.ts';

export interface TaskKeys {
  /** A slot that holds no key. */
  claim(): number;
  /** Puts a new key in the slot, over any that was there. */
  renew(slot: number, task: string): Buffer;
  read(slot: number, task: string): Buffer;
  destroy(slot: number): void;
}

/** A nonce, a key and a tag. */
const WRAPPED_BYTES = 12 + 32 + 16;

/**
 * Deleting rows makes SQLite move their neighbours between pages, and even `secure_delete` leaves
 * copies of those behind. So keys never move: a row keeps its size, and is overwritten in place.
 */
export function openTaskKeys(db: Database, master: Buffer): TaskKeys {
  const reuse = db.prepare<[], { slot: number }>(
    'DELETE FROM free_slots WHERE slot = (SELECT min(slot) FROM free_slots) RETURNING slot',
  );
  const add = db.prepare(`INSERT INTO keys (wrapped) VALUES (zeroblob(${WRAPPED_BYTES}))`);
  const write = db.prepare('UPDATE keys SET wrapped = ? WHERE slot = ?');
  const read = db.prepare<[number], Buffer>('SELECT wrapped FROM keys WHERE slot = ?').pluck();
  const free = db.prepare('INSERT INTO free_slots VALUES (?)');

  return {
    claim: () => reuse.get()?.slot ?? Number(add.run().lastInsertRowid),
    renew(slot, task) {
      const key = newKey();
      write.run(seal(master, task, key), slot);
      return key;
    },
    read: (slot, task) => unseal(master, task, read.get(slot) ?? Buffer.alloc(0)),
    destroy(slot) {
      write.run(Buffer.alloc(WRAPPED_BYTES), slot);
      free.run(slot);
    },
  };
}
