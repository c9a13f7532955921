import type { Speaker } from '../../native/voice/speaker.ts';
import type { Consultants } from '../consultants.ts';
import type { Context } from '../context.ts';
import type { Kernel } from '../kernel/kernel.ts';
import type { Feed } from '../voice/feed.ts';
import { createFloor } from './floor.ts';
import { startLocalVoice } from './local-voice.ts';
import { replyProcess } from './reply-process.ts';
import { speakReplies } from './speak-replies.ts';
import { createSpeechToSpeech, noticeOf, type SpeechToSpeech } from './speech-to-speech.ts';

const PART = 'speech-to-speech';

export interface Replies {
  /** The user may be about to speak. A reply that is spoken, or soon will be, ends with its work. */
  yieldFloor(): void;
  /** Present while speech to speech is on. */
  divert(): SpeechToSpeech['answer'] | undefined;
  /** Applies the settings. */
  retune(): void;
  close(): Promise<unknown>;
}

interface Parts {
  kernel: Kernel;
  consultants: Consultants;
  feed: Feed;
}

/** All that Sayso says aloud. No process starts, and nothing is fetched, until that is switched on. */
export function startReplies(context: Context, { kernel, consultants, feed }: Parts): Replies {
  const { settings, health } = context;
  const speaker = replyProcess<Speaker>(context, 'speaker');
  const floor = createFloor(speaker, feed);
  const voice = startLocalVoice(context);
  const remote = createSpeechToSpeech(context, { kernel, floor });
  const wanted = () => settings.voice.replies;
  const narrator = speakReplies({ ...kernel, ...consultants, floor, voice, wanted });

  function retune(): void {
    const { enabled, url } = settings.voice.realtime;
    remote.hangUp();
    feed.show({ realtime: enabled });
    if (enabled) health.report(PART, { state: 'ok', note: noticeOf(url) });
    else health.withdraw(PART);
    if (wanted() !== 'off') return voice.prepare();
    floor.clear();
    health.withdraw('replies');
  }
  retune();

  return {
    yieldFloor() {
      if (wanted() !== 'off') voice.prepare();
      narrator.moveOn();
      if (!floor.taken()) return;
      floor.clear();
      consultants.interrupt();
    },
    divert: () => (settings.voice.realtime.enabled ? remote.answer : undefined),
    retune,
    close() {
      narrator.close();
      floor.clear();
      remote.hangUp();
      return Promise.all([voice.close(), speaker.close()]);
    },
  };
}
