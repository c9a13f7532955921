import {
  BehaviorSubject,
  distinctUntilChanged,
  filter,
  first,
  ignoreElements,
  interval,
  type Observable,
  of,
  onErrorResumeNext,
  scan,
  switchMap,
} from 'rxjs';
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
  /** Its steps are an agent's. */
  agent?: boolean;
  ending?: Omit<Result, 'task' | 'heard'>;
}

const LOOK_EVERY_MS = 250;
const SHOWN_MS = 20_000;

/** Whose question the user's next answer would go to: their own comes before an agent's. */
function askerOf(kernel: Kernel): 'user' | 'agent' | undefined {
  const { pending } = kernel.memory();
  return pending && (pending.steps[0]?.via?.source === 'agent' ? 'agent' : 'user');
}

/** Whether an answer now would be to this task's question, and not to another's. */
export const isAnswerable = (kernel: Kernel, { agent }: Activity): boolean =>
  askerOf(kernel) === (agent ? 'agent' : 'user');

/** Null when there is nothing to show. A question stays for as long as it can be answered. */
export function watchActivity(
  kernel: Kernel,
  isKept: (task: string) => boolean,
): BehaviorSubject<Activity | null> {
  const activity$ = new BehaviorSubject<Activity | null>(null);

  // An agent's command does not take the place of the user's own open question.
  const mayShow = ({ event }: Entry): boolean =>
    !('agent' in event && event.agent && askerOf(kernel) === 'user');

  function untilDue(activity: Activity | null): Observable<Activity | null> {
    if (!activity?.ending) return of(activity);
    const isQuestion = /^(asked|needs_approval)$/.test(activity.ending.status);
    const isDue = (looks: number): boolean =>
      isQuestion ? !isAnswerable(kernel, activity) : looks * LOOK_EVERY_MS >= SHOWN_MS;
    const due$ = interval(LOOK_EVERY_MS).pipe(
      first((looks) => isDue(looks) || !isKept(activity.task)),
      ignoreElements(),
    );
    // If the journal cannot say whether the task is kept, it is no longer shown either.
    return onErrorResumeNext(of(activity), due$, of(null));
  }

  kernel.entries$
    .pipe(filter(mayShow), scan(advance, null), distinctUntilChanged(), switchMap(untilDue))
    .subscribe(activity$);
  return activity$;
}

function advance(now: Activity | null, { task, event }: Entry): Activity | null {
  if (event.type === 'utterance.typed' || event.type === 'utterance.transcribed') {
    return event.dryRun || event.to ? now : { task, heard: event.text, agent: event.agent };
  }
  if (now?.task !== task) return now;
  switch (event.type) {
    case 'secret.noticed':
      return { ...now, heard: '' };
    case 'surface.observed':
      return { ...now, inward: isOwnScreen(event.observation) };
    case 'plan.proposed':
      return event.steps[0]?.via?.source === 'agent' ? { ...now, agent: true } : now;
    case 'target.resolved':
      return { ...now, target: event.move.summary };
    case 'task.ended':
      return { ...now, ending: event };
    default:
      return now;
  }
}
