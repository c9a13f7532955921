import { renameSync, writeFileSync } from 'node:fs';

/** Writes a file that only its owner can read. After a crash it is the old one or the new, whole. */
export function replaceFile(file: string, content: string | Uint8Array): void {
  writeFileSync(`${file}.new`, content, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}
