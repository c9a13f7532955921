import type { ModelFile } from './catalogue.ts';
import { download } from './download.ts';

export const bytesOf = (files: ModelFile[]): number =>
  files.reduce((sum, { size }) => sum + size, 0);

/** Fetches one file after another. `onProgress` is told how many of all their bytes are here. */
export async function fetchFiles(
  files: ModelFile[],
  onProgress?: (bytes: number) => void,
): Promise<void> {
  let done = 0;
  for (const file of files) {
    await download(file, file.path, (bytes) => onProgress?.(done + bytes));
    done += file.size;
    onProgress?.(done);
  }
}
