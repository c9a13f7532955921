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

const suits = ({ role }: Control): number => Number(role === 'clickable' || role === 'image');

/** `use`s the one label that the words name in full and that was read for sure. Any other is asked about. */
export function locateLabel(
  situation: Situation,
  wish: Pick<Query, 'words' | 'say' | 'remark'>,
  use: Use,
): Outcome {
  const query = { ...wish, suits, noun: 'control' };
  const bare = wish.words.replace(KIND, '');
  const [asSaid, kindless] = [wish.words, bare].map((words) =>
    find(situation, { ...query, words }),
  );
  const all = asSaid!.some(({ named }) => named) ? asSaid! : [...kindless!];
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
