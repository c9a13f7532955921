import { isStop, wordsOf } from '#contract';
import { keysOf } from './keys.ts';

const RESERVED =
  /^(yes|no|nope|confirm(ed)?|cancel|do|go ahead|never mind|again|undo|redo|scratch|forget|remember|stop dictation|\d+|one|two|three|four|five|six|seven|eight|nine)?$/;

/** Words that stop, confirm, answer or take back must always mean just that. */
export const isReserved = (phrase: string): boolean =>
  isStop(phrase) ||
  RESERVED.test(keysOf(phrase).join(' ')) ||
  RESERVED.test(wordsOf(phrase).join(' '));
