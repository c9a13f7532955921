import type { Action, Target } from '#vocabulary';

export const targetOf = (action: Action): Target | undefined =>
  'target' in action ? action.target : undefined;
