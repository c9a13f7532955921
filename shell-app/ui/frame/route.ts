import { useSyncExternalStore } from 'react';

function subscribe(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

/** The parts of an address such as "#/settings/voice". */
export const useRoute = (): string[] =>
  useSyncExternalStore(subscribe, () => location.hash)
    .split('/')
    .slice(1);
