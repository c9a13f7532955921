import { BROWSER } from './browser.ts';
import { DESKTOP } from './desktop.ts';
import { FIELDS } from './fields.ts';
import { KEYS } from './keys.ts';
import { LOOSE } from './loose.ts';
import { POINTER } from './pointer.ts';
import { QUESTIONS } from './questions.ts';
import type { Topic } from './rule.ts';
import { SCROLLING } from './scrolling.ts';
import { SWITCHES } from './switches.ts';
import { TEXT } from './text.ts';

/** Where two readings fit the screen equally well, the earlier topic wins. */
export const TOPICS: Topic[] = [
  KEYS,
  SCROLLING,
  SWITCHES,
  POINTER,
  FIELDS,
  TEXT,
  BROWSER,
  DESKTOP,
  QUESTIONS,
  LOOSE,
];

export const RULES = TOPICS.flatMap(({ rules }) => rules);

export const LISTS: Record<string, string> = Object.assign({}, ...TOPICS.map(({ lists }) => lists));
