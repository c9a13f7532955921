import { isOwnScreen } from '#vocabulary';
import type { Kernel } from './kernel.ts';

/** The task whose change "undo" would now take back. `inward`: it was in Sayso's own window. */
export type Undoable = () => { task: string; inward: boolean } | null;

export function watchUndoable(kernel: Kernel): Undoable {
  let inward = false;
  let summary = '';
  let acted: { task: string; inward: boolean; summary: string } | undefined;

  kernel.entries$.subscribe(({ task, event }) => {
    if (event.type === 'surface.observed') inward = isOwnScreen(event.observation);
    if (event.type === 'target.resolved') summary = event.move.summary;
    if (event.type === 'action.intended') acted = { task, inward, summary };
  });

  return () => {
    const change = kernel.memory().history?.done.at(-1);
    const isIts = change && change.kind !== 'final' && change.summary === acted?.summary;
    return acted && isIts && !kernel.busy() ? { task: acted.task, inward: acted.inward } : null;
  };
}
