import { type Frame, framesIn } from './audio/frames.ts';

/** How long Sayso's voice may still reach the microphone after it has ended. */
const TAIL = framesIn(350);
/** All that is heard this early in a reply is taken for the reply, to learn how loud it is. */
const LEARNING = framesIn(800);
/** Someone else is 6 dB louder than the reply has been. */
const LOUDER = 2;
/** A voice takes this long to swell, and must not raise the bar for itself meanwhile. */
const SWELL = framesIn(256);
/** This much of a voice is someone speaking, and not a knock. */
const SPEECH = framesIn(64);

/** Keeps Sayso's own voice from being heard as the user's. */
export interface EchoGuard {
  /** The frames to hear in this one's place. `speaking`: a reply is being played. */
  admit(frame: Frame, speaking: boolean): Frame[];
  /** Someone other than Sayso has begun to speak since this was last asked. */
  takeVoice(): boolean;
  /** Ends an utterance, and tells whether it may be Sayso's own voice, or was cut by it. */
  end(): boolean;
}

const muted = ({ samples }: Frame): Frame => ({
  samples: new Float32Array(samples.length),
  level: 0,
  treble: 0,
  voice: 0,
  sounding: false,
});

/**
 * Nothing is heard during a reply until a louder voice breaks in. Even then the words count only if
 * that voice goes on once the reply has died away, which the reply itself cannot do.
 * With `afterReply`, the talk key has just broken in, and the sound from before it is the reply.
 */
export function createEchoGuard(afterReply = false): EchoGuard {
  let stale = afterReply ? SWELL : 0;
  let sinceReply = afterReply ? 0 : Infinity;
  let brokenIn = afterReply;
  let utterance: 'none' | 'sound' | 'unproven' | 'cut' = afterReply ? 'unproven' : 'none';
  /** The latest frames of the reply, how many it has had, and the loudest before the latest. */
  let reply = { latest: [] as Frame[], length: 0, loudest: 0 };
  let run = 0;
  let voiced = false;

  function duringReply(frame: Frame, isVoice: boolean): Frame[] {
    if (utterance === 'sound' || utterance === 'unproven') utterance = 'cut';
    const isLearning = ++reply.length <= LEARNING;
    reply.latest.push(frame);
    const past = reply.latest.length > SWELL ? reply.latest.shift() : undefined;
    reply.loudest = Math.max(reply.loudest, past?.level ?? 0, isLearning ? frame.level : 0);
    count(isVoice && frame.level > reply.loudest * LOUDER);
    if (run < SPEECH) return [muted(frame)];
    brokenIn = true;
    if (utterance === 'none') utterance = 'unproven';
    return reply.latest;
  }

  function count(isVoice: boolean): void {
    run = isVoice ? run + 1 : 0;
    voiced ||= run === SPEECH;
  }

  return {
    admit(frame, speaking) {
      if (stale-- > 0) return [muted(frame)];
      if (speaking && sinceReply > 0) {
        [reply, brokenIn, run] = [{ latest: [], length: 0, loudest: 0 }, false, 0];
      }
      sinceReply = speaking ? 0 : sinceReply + 1;
      const isVoice = frame.sounding && frame.voice > 0.5;
      if (sinceReply <= TAIL) return brokenIn ? [frame] : duringReply(frame, isVoice);
      count(isVoice);
      // A voice that is already sounding began unheard, and may have begun with "don't".
      const beganUnheard = sinceReply === TAIL + 1 && !brokenIn;
      if (isVoice && utterance !== 'cut') utterance = beganUnheard ? 'cut' : 'sound';
      return [frame];
    },
    takeVoice() {
      const began = voiced;
      voiced = false;
      return began;
    },
    end() {
      const isSuspect = utterance === 'unproven' || utterance === 'cut';
      utterance = 'none';
      return isSuspect;
    },
  };
}
