import type { Change, Control, History, IntentOf } from '#vocabulary';

/** What "scratch that" passes over. */
export const isIncidental = ({ kind }: Change): boolean => kind === 'scroll' || kind === 'final';

/** The change that "undo", "scratch" or "redo" is about. */
export function changeMeant(
  { verb }: IntentOf<'undo'>,
  { done, undone }: History = { done: [], undone: [] },
): Change | undefined {
  if (verb === 'redo') return undone.at(-1);
  const last = done.at(-1);
  if (verb === 'undo' || !last || !isIncidental(last)) return last;
  const earlier = done.findLast((change) => !isIncidental(change));
  return earlier?.kind === 'text' && earlier.document === last.document ? earlier : last;
}

/** What a control holds, as a `Change` records it. */
export const choiceOf = ({ chosen, value }: Control): string[] => chosen ?? (value ? [value] : []);

export const valueOf = ({ range, value, name, role }: Control): string =>
  String(range?.now ?? value ?? (role === 'cell' ? name : ''));
