import { createContext, use, useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { useToast } from '../components/toasts.tsx';
import type { Connection, Link } from './connect.ts';
import type { Arguments, FeedName, Output } from './endpoints.ts';

export const ConnectionContext = createContext<Connection | undefined>(undefined);

export const useConnection = (): Connection => use(ConnectionContext)!;

export const useCall = (): Connection['call'] => useConnection().call;

export function useLink(): Link {
  const { link$ } = useConnection();
  const subscribe = useCallback(
    (changed: () => void) => {
      const subscription = link$.subscribe(changed);
      return () => subscription.unsubscribe();
    },
    [link$],
  );
  return useSyncExternalStore(subscribe, () => link$.value);
}

/** A feed's latest value: undefined until the first comes for this input. A failure is shown. */
export function useFeed<Name extends FeedName>(
  name: Name,
  ...input: Arguments<Name>
): Output<Name> | undefined {
  const { watch } = useConnection();
  const toast = useToast();
  const request = JSON.stringify([name, ...input]);
  const [latest, setLatest] = useState<{ request: string; value: Output<Name> }>();
  useEffect(() => {
    const subscription = watch(name, ...input).subscribe({
      next: (value) => setLatest({ request, value }),
      error: toast,
    });
    return () => subscription.unsubscribe();
  }, [request]);
  return latest?.request === request ? latest.value : undefined;
}
