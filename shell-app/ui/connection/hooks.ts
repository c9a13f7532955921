import { createContext, use, useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { useToast } from '../components/toasts.tsx';
import type { Connection, Link } from './connect.ts';
import type { Arguments, CallName, FeedName, Output } from './endpoints.ts';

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

function useLatest<Name extends FeedName>(name: Name, ...input: Arguments<Name>) {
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
  return { value: latest?.value, isStale: latest?.request !== request };
}

/** A feed's latest value: undefined until the first comes for this input. A failure is shown. */
export function useFeed<Name extends FeedName>(
  name: Name,
  ...input: Arguments<Name>
): Output<Name> | undefined {
  const { value, isStale } = useLatest(name, ...input);
  return isStale ? undefined : value;
}

/** The same, but the last input's value stays until the next has come, so that nothing blinks. */
export const useSteadyFeed = <Name extends FeedName>(
  name: Name,
  ...input: Arguments<Name>
): Output<Name> | undefined => useLatest(name, ...input).value;

/** The answer to a call that only reads. The last stays until the next has come. */
export function useAnswer<Name extends CallName>(name: Name, ...input: Arguments<Name>) {
  const [call, isOpen] = [useCall(), useLink() === 'open'];
  const [answer, setAnswer] = useState<{ value?: Output<Name>; problem?: string }>({});
  useEffect(() => {
    let isWanted = isOpen;
    if (isWanted) {
      call(name, ...input).then(
        (value) => isWanted && setAnswer({ value }),
        ({ message }: Error) => isWanted && setAnswer({ problem: message }),
      );
    }
    return () => void (isWanted = false);
  }, [JSON.stringify([name, ...input]), isOpen]);
  return answer;
}
