import { controlEndpoints } from './control.ts';
import type { Parts } from './parts.ts';
import { settingsEndpoints } from './settings.ts';

/** Every call and feed that the interface can use, by name. Its code is typed from this. */
export const createEndpoints = (parts: Parts) => ({
  ...controlEndpoints(parts),
  ...settingsEndpoints(parts),
});

export type Endpoints = ReturnType<typeof createEndpoints>;
