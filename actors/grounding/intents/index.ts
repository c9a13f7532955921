import type { Intent, IntentOf } from '#vocabulary';
import { DESKTOP_GROUNDERS } from '../desktop/index.ts';
import type { Outcome } from '../outcome.ts';
import { REACH_GROUNDERS } from '../reach/index.ts';
import { call } from '../services/call.ts';
import type { Situation } from '../situation.ts';
import { TEXT_GROUNDERS } from '../text/index.ts';
import { undo } from '../undo/undo.ts';
import { adjust } from './adjust.ts';
import { click } from './click.ts';
import { dismiss } from './dismiss.ts';
import { clear, copy, recase } from './field-text.ts';
import { press, search, submit } from './keys.ts';
import { loose } from './loose.ts';
import { drag, focus, hover } from './pointer.ts';
import { list, read } from './questions.ts';
import { reveal } from './scroll.ts';
import { set } from './set.ts';
import { sort } from './sort.ts';
import { expand } from './toggle.ts';

type Grounder<Of> = (intent: Of, situation: Situation) => Outcome;

const GROUNDERS: { [Kind in Intent['kind']]: Grounder<IntentOf<Kind>> } = {
  click,
  focus,
  hover,
  drag,
  expand,
  dismiss,
  submit,
  set,
  adjust,
  clear,
  copy,
  recase,
  sort,
  search,
  press,
  reveal,
  list,
  read,
  loose,
  call,
  ...TEXT_GROUNDERS,
  ...REACH_GROUNDERS,
  undo,
  ...DESKTOP_GROUNDERS,
};

/** What one reading comes to on this screen. */
export const groundIntent: Grounder<Intent> = (intent, situation) =>
  (GROUNDERS[intent.kind] as Grounder<Intent>)(intent, situation);
