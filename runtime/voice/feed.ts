import { BehaviorSubject, firstValueFrom, type Observable, of, skip, timeout } from 'rxjs';
import type { Result } from '#vocabulary';
import type { HandsFree } from './attention.ts';

/** What an interface shows of the voice. None of it is stored. */
export interface VoiceState {
  /** Rises with every change. */
  version: number;
  talkKey: 'up' | 'held' | 'latched';
  handsFree: HandsFree;
  muted: boolean;
  /** Audio is really arriving. */
  listening: boolean;
  /** A reply is being spoken aloud. */
  speaking: boolean;
  /** What is said with the talk key is sent to a service: speech to speech is on. */
  realtime: boolean;
  /** From 0, for 60 dB below full scale or less, to 1. */
  level: number;
  /** What has been heard so far of the present utterance. */
  partial: string;
  /** The latest answer to something said into the microphone. */
  result?: Result;
  /** How many such answers there have been. */
  results: number;
}

export interface Feed {
  state$: Observable<VoiceState>;
  state(): VoiceState;
  /** The state once it has moved on from this version, or after a while in any case. */
  next(version: number): Promise<VoiceState>;
  show(change: Partial<VoiceState>): void;
  answer(result: Result): void;
}

const LONGEST_WAIT_MS = 30_000;
/** An answer quotes the user, and must not outlive a "forget" here. */
const SHOWN_MS = 20_000;

export function createFeed(handsFree: HandsFree): Feed {
  const state$ = new BehaviorSubject<VoiceState>({
    version: 0,
    talkKey: 'up',
    handsFree,
    muted: false,
    listening: false,
    speaking: false,
    realtime: false,
    level: 0,
    partial: '',
    results: 0,
  });

  let fading: NodeJS.Timeout | undefined;

  function show(change: Partial<VoiceState>): void {
    const now = state$.value;
    const same = Object.entries(change).every(([key, is]) => now[key as keyof VoiceState] === is);
    if (!same) state$.next({ ...now, ...change, version: now.version + 1 });
  }

  return {
    state$,
    state: () => state$.value,
    async next(version) {
      if (state$.value.version !== version) return state$.value;
      const patience = timeout({ first: LONGEST_WAIT_MS, with: () => of(state$.value) });
      return (await firstValueFrom(state$.pipe(skip(1), patience))) as VoiceState;
    },
    show,
    answer(result) {
      show({ result, results: state$.value.results + 1 });
      clearTimeout(fading);
      fading = setTimeout(() => show({ result: undefined }), SHOWN_MS).unref();
    },
  };
}

export function levelOf(samples: Int16Array): number {
  const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
  const decibels = 10 * Math.log10(power / 2 ** 30);
  return Math.max(0, Math.round((decibels + 60) / 3)) / 20;
}
