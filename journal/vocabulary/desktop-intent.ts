import { z } from 'zod';
import { intent } from './intent-kind.ts';

/** False where the same words could be about something in the page or window: "open orders". */
const certain = z.boolean();
/** Words for an app or a window's title. Empty for the one in front. */
const which = z.string();

export const DESKTOP_INTENTS = [
  intent('app', { go: z.enum(['open', 'switch', 'quit']), which, certain }),
  intent('window', {
    go: z.enum(['focus', 'minimise', 'maximise', 'restore', 'close']),
    which,
    certain,
  }),
  intent('snap', {
    to: z.enum(['left', 'right', 'top', 'bottom', 'centre', 'display']),
    which,
    certain,
  }),
  intent('running', { what: z.enum(['apps', 'windows']) }),
  intent('folder', { which, certain }),
  /** "New note": whatever the app calls its command for that. */
  intent('create', { thing: z.string() }),
  /** The first of `names` that the app has, for an `item` of a list, with an `answer` if it asks. */
  intent('command', {
    names: z.array(z.string()).min(1),
    item: z.string().optional(),
    answer: z.string().optional(),
  }),
  intent('contextMenu', {}),
] as const;
