import type { RuntimeStatus } from '../runtime/api/api.ts';

export const STATE_NAMES: Record<RuntimeStatus['state'], string> = {
  starting: 'Starting',
  ready: 'Ready',
  listening: 'Listening',
  working: 'Working',
  reconnecting: 'Reconnecting',
  needs_attention: 'Needs attention',
};
