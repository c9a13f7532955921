import { doubleMetaphone } from 'double-metaphone';
import { wordsOf } from '#contract';

/** Whether Sayso listens with no key held. `asleep`, it listens only for "wake up". */
export type HandsFree = 'off' | 'awake' | 'asleep';

const SWITCHES = {
  sleep: /^go to sleep$/,
  wake: /^wake ?up$/,
  start: /^(start listening|hands ?free on)$/,
  end: /^(stop listening|hands ?free off)$/,
};
export type Switch = keyof typeof SWITCHES;

/** The phrases that would change each state. */
export const SWITCH_PHRASES: Record<HandsFree, string[]> = {
  off: ['Start listening'],
  awake: ['Go to sleep', 'Stop listening'],
  asleep: ['Wake up'],
};

/** Words that are about listening itself. They never reach the screen. */
export function switchIn(text: string): Switch | undefined {
  const words = wordsOf(text)
    .join(' ')
    .replace(/^((ok|okay|hey|please|sayso|say so) )+| please$/g, '');
  return (Object.keys(SWITCHES) as Switch[]).find((name) => SWITCHES[name].test(words));
}

/** "Go to sleep" and "wake up" never open a microphone that was not listening. */
export function switched(state: HandsFree, by: Switch): HandsFree {
  if (by === 'start') return 'awake';
  if (by === 'end' || state === 'off') return 'off';
  return by === 'sleep' ? 'asleep' : 'awake';
}

export const DESCRIPTIONS: Record<HandsFree, string> = {
  off: 'Hands-free is off. Hold the talk key to speak.',
  awake: 'Listening hands-free.',
  asleep: 'Asleep. Say “wake up” to go on.',
};

const soundOf = (text: string): string => doubleMetaphone(wordsOf(text).join(''))[0];

/** What follows the wake word, however that is spelt. Undefined if the text does not start so. */
export function afterWakeWord(text: string, wakeWord: string): string | undefined {
  const end = [...text.matchAll(/[\p{L}\p{N}]+[^\p{L}\p{N}]*/gu)]
    .slice(0, wordsOf(wakeWord).length + 1)
    .map((word) => word.index + word[0].length)
    .find((at) => soundOf(text.slice(0, at)) === soundOf(wakeWord));
  return end === undefined ? undefined : text.slice(end);
}
