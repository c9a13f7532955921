import { openDatabase } from './database.ts';
import { createAppender } from './append.ts';
import { explainFault, explaining } from './faults.ts';
import { createForgetting, type Forgetting } from './forget.ts';
import { type Lessons, openLessons } from './lessons.ts';
import { lockJournal } from './lock.ts';
import { createMasterKey, findMasterKey, type KeyPlace } from './master-key.ts';
import { type JournalFiles, type JournalReader, readerOf } from './reader.ts';
import { openTaskKeys } from './task-keys.ts';
import type { JournalWriter } from './writer.ts';

export type Store = JournalReader & JournalWriter & Forgetting & { lessons: Lessons };

/** Opens the journal as its one writer. `keyPlace` matters only to a journal that is new. */
export async function openStore(files: JournalFiles, keyPlace: KeyPlace): Promise<Store> {
  const opened = new DisposableStack();
  try {
    opened.defer(lockJournal(files.journal));
    const db = opened.adopt(await openDatabase(files.journal), (database) => database.close());
    const master =
      (await findMasterKey(db, files.keyFile)) ??
      (await createMasterKey(db, files.keyFile, keyPlace));
    const keys = openTaskKeys(db, master.key);
    const reader = readerOf(db, master);
    const { append, running } = createAppender(db, keys, reader);
    const lessons = openLessons(db, keys);
    return {
      ...reader,
      ...createForgetting(db, keys, running, lessons.forget),
      lessons,
      append: (entries) => explaining(files.journal, () => append(entries)),
      close: () => opened.dispose(),
    };
  } catch (error) {
    opened.dispose();
    throw explainFault(error, files.journal);
  }
}
