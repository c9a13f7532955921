import { useEffect, useState } from 'react';
import type { Output } from '../connection/endpoints.ts';
import { useFeed, useLink } from '../connection/hooks.ts';

export type Ending = NonNullable<NonNullable<Output<'activity'>>['ending']>;

/** What the voice bar has to say. */
export type Showing =
  | { phase: 'opening' | 'listening' | 'dictating'; heard: string }
  | { phase: 'working'; heard: string; target?: string }
  | { phase: 'ended'; heard: string; task: string; ending: Ending };

const GLANCE_MS = 1800;
const MS_A_LETTER = 55;
/** A spoken command is transcribed this soon after the key, and the bar must not blink meanwhile. */
const BRIDGING_MS = 400;

export const isQuestion = ({ status }: Ending): boolean =>
  status === 'asked' || status === 'needs_approval';

/** Undefined when the bar should be gone. */
export function useShowing(): Showing | undefined {
  const [voice, activity, link] = [useFeed('voice'), useFeed('activity'), useLink()];
  const mode = useFeed('status')?.mode;
  const isTalking = voice !== undefined && (voice.talkKey !== 'up' || voice.partial !== '');
  const speech = isTalking
    ? ({ phase: voice.listening ? 'listening' : 'opening', heard: voice.partial } as const)
    : undefined;
  const [lastSpeech, setLastSpeech] = useState<Showing>();
  const [ended, setEnded] = useState<Showing & { phase: 'ended' }>();
  const question = activity?.ending && isQuestion(activity.ending) ? activity : undefined;

  useEffect(() => {
    if (speech) return void (setLastSpeech(speech), setEnded(undefined));
    const fading = setTimeout(setLastSpeech, BRIDGING_MS, undefined);
    return () => clearTimeout(fading);
  }, [speech?.phase, speech?.heard]);

  useEffect(() => {
    const { ending } = activity ?? {};
    const isResult = activity && ending && !isQuestion(ending);
    setEnded(isResult ? { phase: 'ended', ...activity, ending } : undefined);
  }, [activity?.task, activity?.ending?.status]);

  // What became no task, such as silence, is answered only on the voice's own feed.
  useEffect(() => {
    const result = voice?.result;
    if (result?.task === '') setEnded({ phase: 'ended', ...result, ending: result });
  }, [voice?.results]);

  useEffect(() => {
    if (!ended) return undefined;
    const { status, message } = ended.ending;
    const reading = status === 'verified' ? 0 : message.length * MS_A_LETTER;
    const fading = setTimeout(setEnded, GLANCE_MS + reading, undefined);
    return () => clearTimeout(fading);
  }, [ended]);

  if (link !== 'open') return undefined;
  if (speech) return speech;
  if (activity && !activity.ending) return { phase: 'working', ...activity };
  if (ended) return ended;
  if (question?.ending) return { phase: 'ended', ...question, ending: question.ending };
  // Whatever is said next will be typed, which the user must be able to see.
  return lastSpeech ?? (mode === 'dictation' ? { phase: 'dictating', heard: '' } : undefined);
}
