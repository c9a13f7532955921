import type { Finding } from '../finding.ts';
import { filesOf, folderOf, MODELS } from './catalogue.ts';
import { stateOf } from './download.ts';

/** Checks every file of each model against its pinned hash. */
export function checkModels(): Promise<Finding[]> {
  return Promise.all(
    Object.values(MODELS).map(async (model): Promise<Finding> => {
      const check = `model ${model}`;
      for (const file of filesOf(model)) {
        const state = await stateOf(file.path, file);
        if (state === 'intact') continue;
        const remedy = `Run \`sayso start\` to fetch it, or copy ${file.url} there.`;
        return { check, verdict: 'failed', detail: `${file.path} is ${state}.`, remedy };
      }
      return { check, verdict: 'ok', detail: `Intact in ${folderOf(model)}.` };
    }),
  );
}
