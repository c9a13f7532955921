import { Presets, SingleBar } from 'cli-progress';
import { filesOf, type ModelFile, type ModelName, MODELS } from './catalogue.ts';
import { download, stateOf } from './download.ts';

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
  bar.start(megabytes(files.reduce((sum, file) => sum + file.size, 0)), 0);
  try {
    let done = 0;
    for (const file of files) {
      await download(file, file.path, (bytes) => bar.update(megabytes(done + bytes)));
      bar.update(megabytes((done += file.size)));
    }
  } finally {
    bar.stop();
  }
}
