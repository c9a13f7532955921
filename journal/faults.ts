/** Turns a failure of SQLite or of the disk into a sentence that names the cause and the remedy. */
export function explainFault(cause: unknown, file: string): Error {
  const { code, message } = cause as NodeJS.ErrnoException;
  if (!code) return cause as Error;
  return new Error(sentenceFor(code, message, file), { cause });
}

function sentenceFor(code: string, message: string, file: string): string {
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT)/.test(code)) {
    return `The disk that holds ${file} is full: free some space.`;
  }
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) {
    return `The journal ${file} is damaged: restore it, or move it away to start afresh.`;
  }
  return `The journal ${file} cannot be used (${message}): check the disk's space and permissions.`;
}

/** Runs synchronous work on the journal, and explains its failure. */
export function explaining<Value>(file: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw explainFault(error, file);
  }
}
