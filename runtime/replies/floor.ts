import type { Audio } from '#contract';
import type { Speaker } from '../../native/voice/speaker.ts';
import type { OnDemand } from '../processes/on-demand.ts';
import type { Feed } from '../voice/feed.ts';

/** One reply's hold on the speaker. */
export interface Say {
  /** Aborted when the user, or a newer reply, takes the floor. */
  signal: AbortSignal;
  play(audio: Audio): void;
  /** Resolves once all so far has been heard or cut off, and rejects if it could not be played. */
  played(): Promise<void>;
  end(): void;
}

/** Who may speak: one reply at a time, and the user whenever they like. */
export interface Floor {
  take(): Say;
  /** A reply is being made or played. */
  taken(): boolean;
  clear(): void;
}

export function createFloor(
  speaker: Pick<OnDemand<Speaker>, 'call'>,
  feed: Pick<Feed, 'show'>,
): Floor {
  let holder: AbortController | undefined;
  const sounding = new Set<AbortController>();
  const show = (): void => feed.show({ speaking: sounding.size > 0 });

  function clear(): void {
    const last = holder;
    holder = undefined;
    last?.abort();
    if (!last || !sounding.has(last)) return;
    // If the call fails the process has ended, and so has its sound.
    void Promise.allSettled([speaker.call('hush')]).then(() => (sounding.delete(last), show()));
  }

  function take(): Say {
    clear();
    const mine = (holder = new AbortController());
    const { signal } = mine;
    let plays: Promise<PromiseSettledResult<void>[]>[] = [];
    // A speaker that starts now is ready by the time that there is something to play.
    void Promise.allSettled([speaker.call('hush')]);
    return {
      signal,
      play(audio) {
        if (signal.aborted) return;
        sounding.add(mine);
        show();
        plays.push(Promise.allSettled([speaker.call('play', audio)]));
      },
      async played() {
        const failure = (await Promise.all(plays))
          .flat()
          .find((play) => play.status === 'rejected');
        plays = [];
        if (signal.aborted) return;
        if (failure) throw new Error(`Nothing could be played. ${failure.reason.message}`);
        await speaker.call('finish');
        if (!signal.aborted && sounding.delete(mine)) show();
      },
      end: () => void (holder === mine && clear()),
    };
  }

  return { take, taken: () => holder !== undefined, clear };
}
