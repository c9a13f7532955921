import type { RuntimeStatus } from './api/api.ts';
import type { Condition } from './health.ts';

interface Activity {
  working: boolean;
  listening: boolean;
}

/** One word for the whole runtime: the one that the user most needs to hear. */
export function stateOf(parts: Condition[], activity?: Activity): RuntimeStatus['state'] {
  const any = (wanted: Condition['state']): boolean => parts.some(({ state }) => state === wanted);
  if (!activity) return 'starting';
  if (activity.listening) return 'listening';
  if (activity.working) return 'working';
  if (any('restarting')) return 'reconnecting';
  if (any('starting')) return 'starting';
  return any('needs_attention') ? 'needs_attention' : 'ready';
}
