import type { Delivery } from '#contract';

export const refused = (reason: string, stale = false): Delivery => ({
  status: 'refused',
  reason,
  stale,
});
