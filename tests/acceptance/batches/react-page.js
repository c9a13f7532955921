import { createElement, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

export const mount = (Page) =>
  createRoot(document.getElementById('root')).render(createElement(Page));

/** A page's state, which the probe reads. `set(key)` makes the change handler for one value. */
export function useProbedState(initial) {
  const [state, setState] = useState(initial);
  useEffect(() => {
    P.read = () => ({ ...flatten(state), _y: scrollY });
    P.ready = () => true;
  }, [state]);
  const set = (key) => (value) => setState((old) => ({ ...old, [key]: value }));
  P.set = (key, value) => set(key)(value);
  return [state, set];
}

const flatten = (state) =>
  Object.fromEntries(
    Object.entries(state).map(([key, value]) => [
      key,
      Array.isArray(value) ? value.toSorted().join() : value,
    ]),
  );
