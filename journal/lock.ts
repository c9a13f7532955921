import Database from 'better-sqlite3';

/**
 * Makes this process the journal's one writer, until the returned function is called. It borrows
 * SQLite's file lock, which the system releases when a process dies, so it is never stale.
 */
export function lockJournal(file: string): () => void {
  const lock = new Database(`${file}.lock`, { timeout: 0 });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return () => void lock.close();
  } catch (error) {
    lock.close();
    if ((error as NodeJS.ErrnoException).code !== 'SQLITE_BUSY') throw error;
    throw new Error(`Sayso is already running on ${file}: end it with \`sayso quit\`.`);
  }
}
