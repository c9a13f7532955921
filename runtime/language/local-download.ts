import { existsSync } from 'node:fs';
import { isPrepared } from '../../actors/language/local/config.ts';
import { filesOf, folderOf, type ModelName } from '../models/catalogue.ts';
import { download } from '../models/download.ts';

const bytesOf = (model: ModelName): number =>
  filesOf(model).reduce((sum, { size }) => sum + size, 0);

/** What the user is asked to agree to. */
export const describeDownload = (model: ModelName): string =>
  `${model} (${(bytesOf(model) / 1e9).toFixed(1)} GB from huggingface.co)`;

/** A file has its name only once it is checked, and the weights go once they are prepared. */
export const isFetched = (model: ModelName): boolean =>
  isPrepared(folderOf(model)) || filesOf(model).every(({ path }) => existsSync(path));

export async function fetchModel(model: ModelName, onProgress: (percent: number) => void) {
  let done = 0;
  const total = bytesOf(model);
  for (const file of filesOf(model)) {
    await download(file, file.path, (bytes) =>
      onProgress(Math.floor(((done + bytes) / total) * 100)),
    );
    done += file.size;
  }
}
