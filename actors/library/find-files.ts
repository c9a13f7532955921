import { readdir, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Addition, Format } from '#contract';

const LARGEST_FILE = 100e6;

const FORMATS: Record<string, Format> = {
  '': 'text',
  '.txt': 'text',
  '.text': 'text',
  '.md': 'markdown',
  '.markdown': 'markdown',
  '.html': 'html',
  '.htm': 'html',
  '.xhtml': 'html',
  '.pdf': 'pdf',
  '.docx': 'docx',
};

/** Hidden files, the lock files of Office, and installed packages. */
const NOT_DOCUMENTS = /^(\.|~\$|node_modules$)/;

export interface Found {
  path: string;
  format: Format;
  /** Its contents, if it is not on the disk. */
  bytes?: Buffer;
}

/** Every file at or under the paths, once and by its real path, or why it cannot be added. */
export async function findFiles(paths: string[]): Promise<(Found | Addition)[]> {
  const found: (Found | Addition)[] = [];
  const seen = new Set<string>();

  async function visit(given: string, named: boolean): Promise<unknown> {
    const file = await realpath(given);
    if (seen.has(file)) return;
    // It would be listed under another folder, and outlive the removal of this one.
    if (!named && file !== given) {
      const reason = 'It is a link: add what it leads to by its own name.';
      return found.push({ path: given, outcome: 'skipped', reason });
    }
    seen.add(file);
    const stats = await stat(file);
    if (stats.isDirectory()) {
      const names = (await readdir(file)).filter((name) => !NOT_DOCUMENTS.test(name)).sort();
      return visitAll(
        names.map((name) => path.join(file, name)),
        false,
      );
    }
    return found.push(stats.isFile() ? classify(file, stats.size, named) : otherKind(file, named));
  }

  async function visitAll(files: string[], named: boolean): Promise<void> {
    for (const file of files)
      await visit(file, named).catch((error) => found.push(failure(file, error)));
  }

  await visitAll(paths, true);
  return found;
}

/** `named`: the user gave this very file, rather than a folder that holds it. */
export function classify(file: string, size: number, named: boolean): Found | Addition {
  const extension = path.extname(file).toLowerCase();
  // In a folder, a file with no extension is as likely a program or a key.
  const format = named || extension ? FORMATS[extension] : undefined;
  if (!format) return otherKind(file, named);
  if (size <= LARGEST_FILE) return { path: file, format };
  const reason = `It is too large: a file can have at most ${LARGEST_FILE / 1e6} MB.`;
  return { path: file, outcome: 'failed', reason };
}

const otherKind = (file: string, named: boolean): Addition => ({
  path: file,
  outcome: named ? 'failed' : 'skipped',
  reason: 'Only .txt, .md, .html, .pdf and .docx files are read.',
});

export function failure(file: string, { code, message }: NodeJS.ErrnoException): Addition {
  const failed = { path: file, outcome: 'failed' } as const;
  if (code === 'ENOENT') return { ...failed, reason: 'There is no such file or folder.' };
  if (code === 'EACCES' || code === 'EPERM') return { ...failed, reason: 'You may not read it.' };
  return { ...failed, reason: message };
}
