import type { TaskEvent } from '#vocabulary';
import { isForget } from '../kernel/forget-that.ts';
import type { Kernel } from '../kernel/kernel.ts';

/**
 * `unsure`: the target is one of several, or a guess. `search`: it has yet to be found.
 * `needless`: the screen is already as asked.
 */
export type Course = 'clear' | 'unsure' | 'search' | 'needless';

/** What some words would do, on this screen and at this point. */
export type Prospect =
  /** They would act, ask or be answered. */
  | {
      leads: 'somewhere';
      /** The same for words that differ only in what they type. */
      aim: string;
      risky: boolean;
      course: Course;
    }
  /** They settle a review or erase history: words that only the user may say. */
  | { leads: 'to a decision' }
  | { leads: 'nowhere'; why: string };

/** An older rehearsal may have been of another screen. */
const FRESH_MS = 1000;

export interface Rehearser {
  /** Plans and grounds ahead of the utterance's end, unless that would hold anything up. */
  ahead(text: string): void;
  prospectOf(text: string): Promise<Prospect>;
}

/** For one utterance. */
export function createRehearser(kernel: Pick<Kernel, 'rehearse' | 'busy'>): Rehearser {
  let latest: { text: string; at: number; prospect: Promise<Prospect> } | undefined;
  let underWay = 0;

  function prospectOf(text: string): Promise<Prospect> {
    if (isForget(text)) return Promise.resolve({ leads: 'to a decision' });
    if (latest?.text === text && Date.now() - latest.at < FRESH_MS) return latest.prospect;
    underWay++;
    const prospect = kernel
      .rehearse(text)
      .then(judge)
      .finally(() => underWay--);
    latest = { text, at: Date.now(), prospect };
    return prospect;
  }

  return {
    ahead(text) {
      // A failure is met by whoever asks for this prospect.
      if (underWay === 0 && !kernel.busy()) void Promise.allSettled([prospectOf(text)]);
    },
    prospectOf,
  };
}

function judge(events: TaskEvent[]): Prospect {
  const has = (type: TaskEvent['type']): boolean => events.some((event) => event.type === type);
  if (has('approval.granted') || has('approval.denied')) return { leads: 'to a decision' };
  const end = events.find((event) => event.type === 'task.ended');
  if (end?.status === 'refused' || end?.status === 'failed')
    return { leads: 'nowhere', why: end.message };
  const steps = events.find((event) => event.type === 'plan.proposed')?.steps ?? [];
  const move = events.find((event) => event.type === 'target.resolved')?.move;
  // A dry run grounds only the first move, so for the rest the words themselves must do.
  const [first, ...later] = steps.map(({ said }) => said);
  const aim = move?.purpose === 'finish' ? { ...move.action, text: undefined } : first;
  const risky = move?.risk !== undefined;
  const unsure = has('target.ambiguous') || move?.risk === 'guessed';
  const searches = move?.purpose === 'search';
  const course = unsure
    ? 'unsure'
    : searches
      ? 'search'
      : has('target.satisfied')
        ? 'needless'
        : 'clear';
  return { leads: 'somewhere', aim: JSON.stringify([aim, later]), risky, course };
}
