import { wordsOf } from './words.ts';

const STOP =
  /^((no|oh|ok|okay|wait|hey|sayso|please) )*((stop|halt|abort)( (it|that|now|everything|please))* ?)+$/;

/** Stop is recognised by the kernel itself: it waits for no queue, bus or planner. */
export const isStop = (text: string): boolean => STOP.test(wordsOf(text).join(' '));
