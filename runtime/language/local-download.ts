import { existsSync } from 'node:fs';
import { isPrepared } from '../../actors/language/local/config.ts';
import { filesOf, folderOf, type ModelName } from '../models/catalogue.ts';
import { bytesOf, fetchFiles } from '../models/fetch-files.ts';

/** What the user is asked to agree to. */
export const describeDownload = (model: ModelName): string =>
  `${model} (${(bytesOf(filesOf(model)) / 1e9).toFixed(1)} GB from huggingface.co)`;

/** A file has its name only once it is checked, and the weights go once they are prepared. */
export const isFetched = (model: ModelName): boolean =>
  isPrepared(folderOf(model)) || filesOf(model).every(({ path }) => existsSync(path));

export function fetchModel(model: ModelName, onProgress: (percent: number) => void): Promise<void> {
  const files = filesOf(model);
  return fetchFiles(files, (bytes) => onProgress(Math.floor((bytes / bytesOf(files)) * 100)));
}
