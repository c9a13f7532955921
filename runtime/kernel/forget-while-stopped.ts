import type { Forgettable } from '../../journal/forget.ts';
import type { JournalFiles } from '../../journal/reader.ts';
import { openStore } from '../../journal/store.ts';

/** With no runtime to ask, this process is the journal's one writer for a moment. */
export async function forgetWhileStopped(files: JournalFiles, which: Forgettable): Promise<number> {
  const journal = await openStore(files, 'keychain');
  try {
    return await journal.forget(which);
  } finally {
    journal.close();
  }
}
