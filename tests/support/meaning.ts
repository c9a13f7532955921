import type { Meaning } from '#contract';
import { loadMeaning } from '../../actors/meaning/load-meaning.ts';
import { folderOf, MODELS } from '../../runtime/models/catalogue.ts';
import { ensureModels } from '../../runtime/models/ensure-models.ts';

/** The real meaning model, in this process. */
export async function realMeaning(): Promise<Meaning> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  await ensureModels([MODELS.meaning]);
  return loadMeaning(folderOf(MODELS.meaning));
}
