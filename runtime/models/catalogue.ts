import { join } from 'node:path';
import { findHome, PACKAGE_ROOT } from '../home.ts';
import type { Pinned } from './download.ts';
import LOCK from './models.lock.json' with { type: 'json' };

export type ModelName = keyof typeof LOCK;

/** The model that does each job. */
export const MODELS = {
  meaning: 'all-minilm-l6-v2',
  speech: 'moonshine-base',
  voiceActivity: 'silero-vad',
} as const satisfies Record<string, ModelName>;

/** Fetched only once the user has allowed screen access. */
export const SCREEN_MODELS = {
  text: 'pp-ocr-v6',
  icons: 'siglip-base',
} as const satisfies Record<string, ModelName>;

/** The graph that runs the icon model's weights. `npm run icons` builds it. */
export const ICON_GRAPH = join(PACKAGE_ROOT, 'native/pixels/icons/siglip.onnx');

export interface ModelFile extends Pinned {
  size: number;
  path: string;
}

export const folderOf = (model: ModelName): string => join(findHome().models, model);

export function filesOf(model: ModelName): ModelFile[] {
  return Object.entries(LOCK[model]).map(([name, pinned]) => ({
    ...pinned,
    path: join(folderOf(model), name),
  }));
}
