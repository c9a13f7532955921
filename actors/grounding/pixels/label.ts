import { wordsOf } from '#contract';
import type { Control } from '#vocabulary';
import { find, leaders } from '../finding/find.ts';
import { settle, type Use } from '../finding/locate.ts';
import { offersOf } from '../finding/offers.ts';
import type { Match, Query } from '../finding/query.ts';
import { ask, type Outcome } from '../outcome.ts';
import type { Situation } from '../situation.ts';

/** Pixels do not tell a menu from a button, so the kind that was said cannot count against a label. */
const KIND = / (button|menu|menu item|tab|link|option|item|label|key|box|field|icon|symbol|tool)$/i;
/** Below this a word was only like the one on screen, and the screen may have been misread too. */
const EXACT = 0.9;

/** Signs are not words, but "-5" is not "5". */
const SIGNED = /[-+/^%]\d|\d[-+/^%]/;

function suits({ role, name }: Control): number {
  if (role !== 'clickable' && role !== 'image') return 0;
  return SIGNED.test(name) ? 0.85 : 1;
}

/** `use`s the one label that the words name in full and that was read for sure. Any other is asked about. */
export function locateLabel(
  situation: Situation,
  wish: Pick<Query, 'words' | 'say'>,
  use: Use,
): Outcome {
  const query = { ...wish, suits, noun: 'control' };
  const asSaid = find(situation, query);
  const found = asSaid.some(({ named }) => named)
    ? asSaid
    : find(situation, { ...query, words: wish.words.replace(KIND, '') });
  // With no verb, a part of a label is no reason even to ask.
  const all = found.filter(({ named }) => named || !wish.say);
  const icons = all.filter(({ control }) => control.role === 'image');
  const matches = wordsOf(wish.words).includes('icon') && icons.length > 0 ? icons : all;
  return settle(situation, query, leaders(matches), (control, match) =>
    isCertain(match) || situation.step.among?.includes(control.id)
      ? // An icon's name is the model's word for it, which the user cannot have read.
        use(control, { ...match, named: match.named && control.role !== 'image' })
      : ask('Is it this one? Say its number.', offersOf([control], situation.scene)),
  );
}

const isCertain = ({ control, named, score }: Match): boolean =>
  named && score >= EXACT && !control.unsure;
