import type { Meaning } from '#contract';
import { loadMeaning } from '../../actors/meaning/load-meaning.ts';
import { serveParent } from '../processes/serve-parent.ts';
import { folderOf, MODELS } from './catalogue.ts';

await serveParent<Meaning>(async () => {
  const meaning = await loadMeaning(folderOf(MODELS.meaning));
  // The first run sets up the model's memory, which no command should wait for.
  await meaning.compare('warm up', []);
  return meaning;
});
