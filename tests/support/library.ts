import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { read } from '../../actors/library/formats/read.ts';
import type { Home } from '../../runtime/home.ts';
import { openLibrary } from '../../runtime/library/open-library.ts';
import { MODELS } from '../../runtime/models/catalogue.ts';
import { ensureModels } from '../../runtime/models/ensure-models.ts';

export const DOCUMENTS = path.join(import.meta.dirname, '../library/documents');

/** The real library, with its file and its model, in this process. */
export async function realLibrary(home: Home, notify = () => {}) {
  await ensureModels([MODELS.meaning]);
  return openLibrary({ home, keyPlace: 'file', read, notify });
}

/** Writes files under a folder, which it returns. */
export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): string {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), contents);
  }
  return folder;
}
