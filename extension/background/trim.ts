import { MOST_CONTROLS } from '#contract';
import type { Control } from '#vocabulary';
import { gapBetween } from '../geometry.ts';
import { LONGEST_MESSAGE } from '../protocol.ts';

/** Leaves room for the tabs, and for what the runtime wraps around an observation. */
const MOST_BYTES = LONGEST_MESSAGE * 0.8;

/** Fits controls into one message by dropping those that are furthest from the viewport. */
export function trim(controls: Control[]): Control[] {
  let kept = controls;
  for (let most = MOST_CONTROLS; most > 1; most = Math.floor(kept.length * 0.7)) {
    if (kept.length > most) kept = nearest(controls, most);
    if (new TextEncoder().encode(JSON.stringify(kept)).length <= MOST_BYTES) break;
  }
  return kept;
}

function nearest(controls: Control[], most: number): Control[] {
  const byId = new Map(controls.map((control) => [control.id, control]));
  const viewport = controls[0]!.box;
  const distance = ({ focused, obstacle, box }: Control): number =>
    focused ? -1 : obstacle === 'closed' ? viewport[3] : gapBetween(box, viewport);

  const kept = new Set<Control>();
  const withHolders = (id: string | undefined, chain = new Set<Control>()): Set<Control> => {
    const control = byId.get(id ?? '');
    if (!control || kept.has(control) || chain.has(control)) return chain;
    return withHolders(control.opener, withHolders(control.parent, chain.add(control)));
  };
  for (const { id } of controls.toSorted((a, b) => distance(a) - distance(b))) {
    const chain = withHolders(id);
    if (kept.size + chain.size > most) break;
    for (const control of chain) kept.add(control);
  }
  return controls.filter((control) => kept.has(control));
}
