import { apiOf } from '../api/client.ts';
import { findHome } from '../home.ts';
import type * as Public from './client.d.ts';

export const connect: typeof Public.connect = (home) => {
  const api = apiOf(findHome(home));
  return {
    observe: (options = {}) => api.observe(options),
    do: (text, { dryRun = false, check = true } = {}) =>
      api.do({ text, dryRun, at: Date.now(), agent: true, unchecked: !check }),
    stop: api.stop,
    history: ({ limit = 20 } = {}) => api.history({ limit }),
  };
};
