import { BehaviorSubject } from 'rxjs';
import { type Entry, isOwnScreen, type Result } from '#vocabulary';
import type { Kernel } from '../../kernel/kernel.ts';

/** The latest task, as the voice bar shows it. */
export interface Activity {
  task: string;
  /** Empty once the words are known to be a secret. */
  heard: string;
  /** What is being done, such as "tick “Product news”". */
  target?: string;
  /** It is about Sayso's own window. */
  inward?: boolean;
  ending?: Omit<Result, 'task' | 'heard'>;
}

const LOOK_EVERY_MS = 250;
const SHOWN_MS = 20_000;

/** Null when there is nothing to show. A question stays for as long as it can be answered. */
export function watchActivity(
  kernel: Kernel,
  isKept: (task: string) => boolean,
): BehaviorSubject<Activity | null> {
  const activity$ = new BehaviorSubject<Activity | null>(null);
  let watching: NodeJS.Timeout | undefined;

  kernel.entries$.subscribe((entry) => {
    const next = advance(activity$.value, entry);
    if (next === activity$.value) return;
    activity$.next(next);
    clearInterval(watching);
    if (!next?.ending) return;
    const isQuestion = /^(asked|needs_approval)$/.test(next.ending.status);
    watching = setInterval(() => {
      const isDue = isQuestion ? !kernel.memory().pending : Date.now() > entry.at + SHOWN_MS;
      if (!isDue && isKept(next.task)) return;
      clearInterval(watching);
      activity$.next(null);
    }, LOOK_EVERY_MS).unref();
  });
  return activity$;
}

function advance(now: Activity | null, { task, event }: Entry): Activity | null {
  if (event.type === 'utterance.typed' || event.type === 'utterance.transcribed') {
    return event.dryRun || event.to ? now : { task, heard: event.text };
  }
  if (now?.task !== task) return now;
  switch (event.type) {
    case 'secret.noticed':
      return { ...now, heard: '' };
    case 'surface.observed':
      return { ...now, inward: isOwnScreen(event.observation) };
    case 'target.resolved':
      return { ...now, target: event.move.summary };
    case 'task.ended':
      return { ...now, ending: event };
    default:
      return now;
  }
}
