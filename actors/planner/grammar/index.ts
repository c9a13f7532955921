import { APP_COMMANDS } from './app-commands.ts';
import { BROWSER } from './browser.ts';
import { DESKTOP } from './desktop.ts';
import { EDITING } from './editing.ts';
import { FIELDS } from './fields.ts';
import { FORMATTING } from './formatting.ts';
import { KEYS } from './keys.ts';
import { LOOSE } from './loose.ts';
import { POINTER } from './pointer.ts';
import { QUESTIONS } from './questions.ts';
import { REACH } from './reach.ts';
import type { Topic } from './rule.ts';
import { SCROLLING } from './scrolling.ts';
import { SWITCHES } from './switches.ts';
import { TEXT } from './text.ts';
import { UNDO } from './undo.ts';

/** Where two readings fit the screen equally well, the earlier topic wins. */
export const TOPICS: Topic[] = [
  KEYS,
  SCROLLING,
  SWITCHES,
  POINTER,
  FIELDS,
  TEXT,
  EDITING,
  FORMATTING,
  UNDO,
  REACH,
  BROWSER,
  DESKTOP,
  QUESTIONS,
  LOOSE,
  APP_COMMANDS,
];

export const RULES = TOPICS.flatMap(({ rules }) => rules);

export const LISTS: Record<string, string> = Object.assign({}, ...TOPICS.map(({ lists }) => lists));
