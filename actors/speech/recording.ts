import { type HearAnswer, type HearRequest, LONGEST_RECORDING, type Opening } from '#contract';
import { createAudioReader, TOO_LONG } from './audio/audio-reader.ts';
import { createFramer, type Frame, framesIn } from './audio/frames.ts';
import { createEchoGuard } from './echo-guard.ts';
import type { Recogniser } from './models/recogniser.ts';
import type { DetectVoice } from './models/silero.ts';
import { createUtterance, type Finished } from './utterance.ts';

export interface Models {
  recogniser: Recogniser;
  startDetector(): DetectVoice;
}

type Ended = Finished & { echo: boolean };

export interface Progress extends Omit<HearAnswer, 'finished'> {
  finished: Ended[];
}

/** Takes a recording's next bytes. */
export type Recording = (
  audio: Buffer,
  stage: HearRequest['stage'],
  speaking?: boolean,
) => Promise<Progress>;

const LONGEST = framesIn(LONGEST_RECORDING * 60_000);
/** Longer than the hush inside a word, as before the "p" of "stop". */
const WORD_IS_OVER = framesIn(128);
/** With this much audio waiting, it comes faster than speech: decoding ahead would only delay. */
const BEHIND = framesIn(500);

export function createRecording(models: Models, opening: Opening): Recording {
  const { format, pauseMs = Infinity, vocabulary } = opening;
  const reader = createAudioReader(format);
  const framesOf = createFramer(models.startDetector());
  const guard = createEchoGuard(opening.afterReply);
  const begin = () => createUtterance(models.recogniser, vocabulary, format === 'live-wav');
  let utterance = begin();
  let length = 0;
  /** Frames since a clear voice. Murmur in the room does not hold an utterance open. */
  let pause = 0;

  async function finish(): Promise<Ended> {
    const finished = await utterance.finish();
    utterance = begin();
    length = 0;
    return { ...finished, echo: guard.end() };
  }

  async function take(frames: Frame[], speaking: boolean): Promise<Ended[]> {
    const finished = [];
    // One at a time, since the guard must know which utterance each belongs to.
    for (const frame of frames.values().flatMap((each) => guard.admit(each, speaking))) {
      await utterance.add(frame);
      pause = frame.sounding && frame.voice > 0.5 ? 0 : pause + 1;
      // Listening may wait for a first word for ever.
      if (length > 0 || pause === 0 || pauseMs === Infinity) length++;
      if (length > LONGEST) throw new Error(TOO_LONG);
      if (length > 0 && pause >= framesIn(pauseMs)) finished.push(await finish());
    }
    return finished;
  }

  return async (audio, stage, speaking = false) => {
    const samples = await reader.read(audio);
    if (stage === 'ended') reader.end();
    const frames = await framesOf(samples, stage === 'ended');
    const finished = await take(frames, speaking);
    const voiced = guard.takeVoice();
    const over = stage === 'ended' || (stage === 'released' && utterance.quiet() >= WORD_IS_OVER);
    if (over) finished.push(await finish());
    // A reply is cut short only once this has been answered.
    else if (frames.length < BEHIND && !(voiced && speaking)) await utterance.think();
    return { finished, partial: utterance.text(), settled: utterance.settled(), voiced, over };
  };
}
