import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Pinned } from './download.ts';
import LOCK from './models.lock.json' with { type: 'json' };

export type ModelName = keyof typeof LOCK;

/** The model that does each job. */
export const MODELS = {
  meaning: 'all-minilm-l6-v2',
  speech: 'moonshine-base',
  voiceActivity: 'silero-vad',
} as const satisfies Record<string, ModelName>;

export interface ModelFile extends Pinned {
  size: number;
  path: string;
}

/** The per-user cache that homes share, unless the user chose another folder. */
export function modelsFolder(): string {
  return resolve(
    process.env.SAYSO_MODELS || join(envPaths('sayso', { suffix: '' }).cache, 'models'),
  );
}

export const folderOf = (model: ModelName): string => join(modelsFolder(), model);

export function filesOf(model: ModelName): ModelFile[] {
  return Object.entries(LOCK[model]).map(([name, pinned]) => ({
    ...pinned,
    path: join(folderOf(model), name),
  }));
}
