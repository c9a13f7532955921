import type { Entry } from '#vocabulary';

/** The writing half of the journal. Only the kernel holds it. */
export interface JournalWriter {
  /**
   * Commits entries of one task in one synchronous transaction, or throws. If one of them is
   * `action.intended` or `step.started`, they are on the disk itself when this returns. From `secret.noticed` on,
   * the task's words, earlier ones included, are concealed.
   */
  append(entries: Entry[]): void;
}
