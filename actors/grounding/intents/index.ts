import type { Intent, IntentOf } from '#vocabulary';
import { DESKTOP_GROUNDERS } from '../desktop/index.ts';
import type { Outcome } from '../outcome.ts';
import { REACH_GROUNDERS } from '../reach/index.ts';
import { call } from '../services/call.ts';
import type { Situation } from '../situation.ts';
import { dictate } from '../text/dictate.ts';
import { adjust } from './adjust.ts';
import { copy, recase } from './field-text.ts';
import { press, submit } from './keys.ts';
import { loose } from './loose.ts';
import { drag, focus, hover } from './pointer.ts';
import { list } from './questions.ts';
import { reveal } from './scroll.ts';

type Grounder<Of> = (intent: Of, situation: Situation) => Outcome;

const GROUNDERS: { [Kind in Intent['kind']]: Grounder<IntentOf<Kind>> } = {
  focus,
  hover,
  drag,
  submit,
  adjust,
  copy,
  recase,
  press,
  reveal,
  list,
  loose,
  call,
  dictate,
  ...REACH_GROUNDERS,
  ...DESKTOP_GROUNDERS,
};

/** What one reading comes to on this screen. */
export const groundIntent: Grounder<Intent> = (intent, situation) =>
  (GROUNDERS[intent.kind] as Grounder<Intent>)(intent, situation);
