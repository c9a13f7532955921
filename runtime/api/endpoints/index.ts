import { controlEndpoints } from './control.ts';
import { conversationEndpoints } from './conversation.ts';
import { diagnosticsEndpoints } from './diagnostics.ts';
import { historyEndpoints } from './history.ts';
import { learnedEndpoints } from './learned.ts';
import { libraryEndpoints } from './library.ts';
import type { Parts } from './parts.ts';
import { researchEndpoints } from './research.ts';
import { settingsEndpoints } from './settings.ts';
import { setupEndpoints } from './setup.ts';
import { voiceEndpoints } from './voice.ts';

/** Every call and feed that the interface can use, by name. Its code is typed from this. */
export const createEndpoints = (parts: Parts) => ({
  ...controlEndpoints(parts),
  ...voiceEndpoints(parts),
  ...historyEndpoints(parts),
  ...conversationEndpoints(parts),
  ...libraryEndpoints(parts),
  ...researchEndpoints(parts),
  ...diagnosticsEndpoints(parts),
  ...learnedEndpoints(parts),
  ...settingsEndpoints(parts),
  ...setupEndpoints(parts),
});

export type Endpoints = ReturnType<typeof createEndpoints>;
