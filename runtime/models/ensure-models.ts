import { Presets, SingleBar } from 'cli-progress';
import { filesOf, type ModelFile, type ModelName, MODELS } from './catalogue.ts';
import { stateOf } from './download.ts';
import { bytesOf, fetchFiles } from './fetch-files.ts';

const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

/** Fetches each file that is missing or damaged, with a progress bar on standard error. */
export async function ensureModels(models: ModelName[] = Object.values(MODELS)): Promise<void> {
  const files = models.flatMap(filesOf);
  const states = await Promise.all(files.map((file) => stateOf(file.path, file)));
  const wanted = files.filter((_, index) => states[index] !== 'intact');
  if (wanted.length > 0) await downloadAll(wanted);
}

async function downloadAll(files: ModelFile[]): Promise<void> {
  const bar = new SingleBar(
    { format: 'Fetching models {bar} {value} of {total} MB', noTTYOutput: true },
    Presets.shades_classic,
  );
  bar.start(megabytes(bytesOf(files)), 0);
  await fetchFiles(files, (bytes) => bar.update(megabytes(bytes))).finally(() => bar.stop());
}
