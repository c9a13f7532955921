import { createContext, use, useEffect, useRef } from 'react';
import { bridge } from './bridge.ts';

type Behind = 'tab' | 'window';

export const BehindContext = createContext<() => Behind>(() => 'window');

/** Gives what the user left to come here, which is what their command is for. */
export const useBehind = (): (() => Behind) => use(BehindContext);

/** Leaving for another window only takes the focus. Leaving for another tab then hides the page too. */
export function useWayBack(): () => Behind {
  const behind = useRef<Behind>('window');
  useEffect(() => {
    const listening = new AbortController();
    const note = (): void => void (behind.current = document.hidden ? 'tab' : 'window');
    addEventListener('blur', note, listening);
    addEventListener('visibilitychange', () => document.hidden && note(), listening);
    return () => listening.abort();
  }, []);
  return () => (bridge ? 'window' : behind.current);
}
