import { distinctUntilKeyChanged } from 'rxjs';
import { type Gesture, LONGEST_TAP_MS } from '../../native/voice/gestures.ts';
import type { MicrophoneMode } from '../../native/voice/microphone.ts';
import type { Capture } from './capture.ts';
import { type Feed, levelOf } from './feed.ts';
import { unrecorded } from './interpreter.ts';

export interface ListenerParts {
  feed: Feed;
  capture(pauseMs?: number): Capture;
  setMicrophone(mode: MicrophoneMode): void;
  /** The talk key is being held, not tapped or chorded. */
  onHold(): void;
  /** The microphone's mode while nothing is captured. */
  resting: 'shut' | 'standby';
  pauseMs: number;
}

export interface Listener {
  gesture(gesture: Gesture): void;
  mute(muted: boolean): void;
  /** Shows the level, and hears nothing, until the returned function is called. */
  meter(): () => void;
  /** `resting`, `pauseMs` or the microphone may have changed. */
  retune(): void;
  audio(samples: Int16Array): void;
  /** The audio broke off, so whatever was being said is incomplete. */
  interrupted(): void;
  close(): void;
}

/** A latch lets go by itself after this long with no new words. */
const LATCH_PATIENCE_MS = 5000;
/** The wait before hands-free listening starts again after a failure. */
const RETRY_MS = 1000;

type Talk = {
  capture: Capture;
  /** `unlatching`: pressed again while latched. `ending`: only the last word is awaited. */
  phase: 'held' | 'latched' | 'unlatching' | 'ending';
  timer?: NodeJS.Timeout;
};

/** The one owner of the microphone and of each capture's life. */
export function createListener(parts: ListenerParts): Listener {
  const { feed } = parts;
  let talk: Talk | undefined;
  let handsFree: Capture | undefined;
  let retry: NodeJS.Timeout | undefined;
  let meters = 0;
  let closed = false;

  /** Makes the microphone, hands-free listening and the feed agree with the state. */
  function settle(): void {
    const { muted, handsFree: wish } = feed.state();
    const wanted = wish !== 'off' && !muted && !closed;
    if (!wanted) dropHandsFree();
    else if (!handsFree && !talk && !retry) startHandsFree();
    const live = talk !== undefined || wanted || (meters > 0 && !muted && !closed);
    parts.setMicrophone(live ? 'live' : muted || closed ? 'shut' : parts.resting);
    const talkKey =
      !talk || talk.phase === 'ending' ? 'up' : talk.phase === 'held' ? 'held' : 'latched';
    feed.show({ talkKey, ...(!live && { listening: false, level: 0 }) });
  }

  function startHandsFree(): void {
    const capture = (handsFree = parts.capture(parts.pauseMs));
    void capture.over.then(() => {
      if (handsFree !== capture) return;
      handsFree = undefined;
      retry = setTimeout(() => {
        retry = undefined;
        settle();
      }, RETRY_MS);
    });
  }

  function dropHandsFree(): void {
    handsFree?.cancel();
    handsFree = undefined;
  }

  function press(): void {
    if (talk?.phase === 'latched') return enter('unlatching');
    talk?.capture.end();
    clearTimeout(talk?.timer);
    const capture = feed.state().muted ? undefined : parts.capture();
    talk = capture && { capture, phase: 'held' };
    if (!talk) return;
    talk.timer = setTimeout(() => {
      // Until now it could have been Alt+Tab, which must not cut a hands-free sentence in two.
      dropHandsFree();
      parts.onHold();
    }, LONGEST_TAP_MS);
    void talk.capture.over.then(() => {
      if (talk?.capture !== capture) return;
      dropTalk();
      settle();
    });
  }

  function enter(phase: Talk['phase']): void {
    if (!talk) return;
    clearTimeout(talk.timer);
    talk.phase = phase;
    dropHandsFree();
    if (phase === 'latched') watchLatch(talk, Date.now());
  }

  function watchLatch(latched: Talk, since: number): void {
    const left = Math.max(since, latched.capture.heardAt()) + LATCH_PATIENCE_MS - Date.now();
    if (left > 0) latched.timer = setTimeout(() => watchLatch(latched, since), left);
    else {
      latched.phase = 'ending';
      latched.capture.release('latch');
    }
  }

  function release(): void {
    if (!talk || talk.phase === 'ending') return;
    enter('ending');
    talk.capture.release();
  }

  function dropTalk(): void {
    clearTimeout(talk?.timer);
    talk?.capture.cancel();
    talk = undefined;
  }

  function mute(muted: boolean): void {
    if (muted) dropTalk();
    feed.show({ muted });
    settle();
  }

  const reactions: Record<Gesture, () => void> = {
    press,
    release() {
      if (feed.state().muted) feed.answer(unrecorded('', 'refused', 'The microphone is muted.'));
      release();
    },
    tap: () => (talk?.phase === 'held' ? enter('latched') : release()),
    chord: dropTalk,
    // Someone who types on did not mean to tap the talk key.
    typing: () => talk?.phase === 'latched' && dropTalk(),
    stop: dropTalk,
    mute: () => mute(!feed.state().muted),
  };

  const wishes = feed.state$.pipe(distinctUntilKeyChanged('handsFree')).subscribe(settle);
  return {
    gesture(gesture) {
      reactions[gesture]();
      settle();
    },
    mute,
    meter() {
      meters++;
      settle();
      return () => (meters--, settle());
    },
    retune() {
      dropHandsFree();
      settle();
    },
    audio(samples) {
      for (const capture of [talk?.capture, handsFree]) capture?.write(samples);
      if (talk || handsFree) feed.show({ listening: true, level: levelOf(samples) });
      else if (meters > 0) feed.show({ listening: false, level: levelOf(samples) });
    },
    interrupted() {
      if (talk || feed.state().partial !== '') {
        feed.answer(unrecorded('', 'failed', 'The microphone gave no sound, so nothing was done.'));
      }
      dropTalk();
      dropHandsFree();
      feed.show({ listening: false, level: 0 });
      settle();
    },
    close() {
      closed = true;
      wishes.unsubscribe();
      clearTimeout(retry);
      dropTalk();
      dropHandsFree();
    },
  };
}
