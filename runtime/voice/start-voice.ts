import type { Eyes, Speech } from '#contract';
import type { Gesture } from '../../native/voice/gestures.ts';
import type { Api } from '../api/api.ts';
import type { Consultants } from '../consultants.ts';
import type { Context } from '../context.ts';
import type { Kernel } from '../kernel/kernel.ts';
import { startReplies } from '../replies/start-replies.ts';
import { startCapture } from './capture.ts';
import { commandWords } from './command-words.ts';
import { createFeed, type Feed } from './feed.ts';
import { hearWav } from './hear-wav.ts';
import { createInterpreter } from './interpreter.ts';
import { createListener, type Listener } from './listener.ts';
import { vocabularyReader } from './read-vocabulary.ts';
import { startMicrophone } from './start-microphone.ts';
import { hasKeyboard, NO_DISPLAY, startTalkKey } from './start-talk-key.ts';
import type { VoiceOrder } from './voice-order.ts';
import type { VoiceSettings } from './voice-settings.ts';

export interface Voice extends Pick<Api, 'hear' | 'voice'> {
  state$: Feed['state$'];
  state: Feed['state'];
  /** For a button that stands in for the talk key. */
  gesture(gesture: Gesture): void;
  meter: Listener['meter'];
  /** Applies settings that have changed. */
  retune(): void;
  listening(): boolean;
  /** Resolves once the talk key is watched, or has been reported as failing. */
  ready(): Promise<unknown>;
  close(): Promise<void>;
}

interface Parts {
  kernel: Kernel;
  surface: Eyes;
  speech: Speech;
  /** Names and terms that the user has corrected. */
  learnedWords(): string[];
  consultants: Consultants;
}

/** Everything between a voice and the kernel: talk key, microphone, recordings, hands-free. */
export function startVoice(context: Context, parts: Parts): Voice {
  const { health, log } = context;
  const { kernel, speech, consultants } = parts;
  const chosen = (): VoiceSettings => context.settings.voice;
  const feed = createFeed(chosen().handsFree ? 'awake' : 'off');
  const beginTurn = createInterpreter({
    ...parts,
    feed,
    get wakeWord() {
      return chosen().wakeWord;
    },
    commandWords: commandWords(),
  });
  const vocabulary = vocabularyReader(context, parts.learnedWords);
  const replies = startReplies(context, { kernel, consultants, feed });
  let streams = 0;

  const keyboard = hasKeyboard() ? startTalkKey(context, { onGesture, busy: kernel.busy }) : null;
  if (!keyboard) health.report('talk-key', { state: 'ok', note: NO_DISPLAY });
  const microphone = startMicrophone(context, {
    audio: (samples) => listener.audio(samples),
    interrupted: () => listener.interrupted(),
  });
  const listener = createListener({
    feed,
    capture: (pause) => startCapture({ speech, feed, replies, beginTurn, vocabulary }, pause),
    setMicrophone: microphone.set,
    onHold() {
      keyboard?.mask();
      // Not at the press, so that Alt+Tab does not end an answer that is only being shown.
      consultants.interrupt();
    },
    get resting() {
      return keyboard && chosen().standby ? 'standby' : 'shut';
    },
    get pauseMs() {
      return chosen().pauseMs;
    },
  });

  function onGesture(gesture: Gesture): void {
    if (gesture === 'stop') {
      kernel
        .submit({ text: 'stop', spoken: false, handsFree: false, dryRun: false })
        .then(feed.answer, (err: unknown) => log.error({ err }, 'a stop was not recorded'));
    }
    if (gesture === 'press') replies.yieldFloor();
    listener.gesture(gesture);
  }

  const orders: Record<NonNullable<VoiceOrder['order']>, () => void> = {
    talk: () => (['press', 'tap'] as const).forEach(onGesture),
    mute: () => listener.mute(true),
    unmute: () => listener.mute(false),
    listen: () => feed.show({ handsFree: 'awake' }),
    rest: () => feed.show({ handsFree: 'off' }),
  };

  return {
    async hear(wav, { dryRun, live }) {
      if (!dryRun) replies.yieldFloor();
      const opening = { format: live ? 'live-wav' : 'wav', vocabulary: vocabulary() } as const;
      async function* counted(): AsyncIterable<Uint8Array> {
        streams++;
        try {
          yield* wav;
        } finally {
          streams--;
          feed.show({ partial: '' });
        }
      }
      return hearWav(counted(), { speech, opening, turn: beginTurn(dryRun) });
    },
    async voice({ order, after = -1 }) {
      if (order) orders[order]();
      return feed.next(after);
    },
    state$: feed.state$,
    state: feed.state,
    gesture: onGesture,
    meter: listener.meter,
    retune() {
      listener.retune();
      replies.retune();
    },
    listening() {
      const { listening, talkKey, handsFree: attention } = feed.state();
      return streams > 0 || (listening && (talkKey !== 'up' || attention === 'awake'));
    },
    ready: () => Promise.allSettled([keyboard?.ready()]),
    async close() {
      listener.close();
      await Promise.all([keyboard?.close(), microphone.close(), replies.close()]);
    },
  };
}
