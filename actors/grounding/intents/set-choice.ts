import type { Control, IntentOf } from '#vocabulary';
import { find } from '../finding/find.ts';
import { locate, settle, type Use } from '../finding/locate.ts';
import { FIT, type Outcome } from '../outcome.ts';
import { gapBetween } from '../scene/geometry.ts';
import { isPressable, isText } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';
import { activate } from './click.ts';
import { setRating } from './rating.ts';
import { toggles, turn } from './toggle.ts';

/** In pixels, across and down. */
const NEAR = [500, 40] as const;
const YES = /^(yes|on|true|enabled)$/i;
const NO = /^(no|off|false|disabled)$/i;

/** "Set the size to large", where Large is a radio button, or one of a row of buttons. */
export function setChoice(
  { value, verb }: IntentOf<'set'>,
  target: string,
  situation: Situation,
): Outcome {
  const { scene } = situation;
  const takesButtons = verb === 'set' || verb === 'choose' || verb === 'add' || verb === 'guess';
  const suits = (control: Control): number => {
    if (verb === 'type') return 0;
    return toggles(control) ? 1 : Number(takesButtons && isPressable(control)) * 0.92;
  };
  const rating = setRating(value, target, situation);
  if (rating) return rating;
  const say = verb === 'imply' ? 'most' : undefined;
  const byValue = find(situation, { words: value, suits, noun: 'option', say });
  if (byValue.length === 0 && (YES.test(value) || NO.test(value))) {
    const switches = {
      words: target,
      noun: 'switch',
      implied: true,
      suits: (control: Control) => Number(toggles(control)),
    };
    return locate({ ...situation, sense: undefined }, switches, (control) =>
      turn(control, YES.test(value), scene),
    );
  }

  // The value is the control's own name, and the field is what stands around it.
  const isUnnamed = /^(it|that|this)$/i.test(target);
  const options = new Set(
    byValue
      .filter(({ control, named }) => named || !isUnnamed || toggles(control))
      .map(({ control }) => control),
  );
  const query = {
    words: isUnnamed ? value : `${value} ${target}`,
    noun: 'option',
    suits: (control: Control) => (options.has(control) ? suits(control) : 0),
  };
  const use: Use = (control, match) =>
    toggles(control)
      ? turn(control, verb !== 'remove', scene)
      : activate(control, match, { verb: 'choose', gesture: 'single' }, situation);
  const found = settle(situation, query, options.size > 0 ? find(situation, query) : [], use);
  if (found.fit > 0 || !situation.sense || verb === 'imply') return { ...found, sought: undefined };

  // The group may have no name, or another one. An option of that very name is still a fair guess.
  const named = byValue.filter(
    ({ named, control }) =>
      named &&
      (toggles(control) || control.selected === false || isCaptioned(control, target, situation)),
  );
  const guesses = named.length === 1 ? named.map((match) => ({ ...match, guessed: true })) : [];
  const guess = settle(situation, query, guesses, use);
  return { ...guess, fit: Math.min(guess.fit, FIT.meaning + 0.025), sought: undefined };
}

/** Whether it is one of a line of plain buttons that has these words beside or over it. */
function isCaptioned(button: Control, words: string, situation: Situation): boolean {
  const suits = (each: Control): number => {
    const [across, down] = gapBetween(each.box, button.box);
    return Number(
      isText(each) &&
        each.box[1] < button.box[1] + button.box[3] &&
        across < NEAR[0] &&
        down < NEAR[1],
    );
  };
  return find(situation, { words, suits, noun: 'caption' }).some(({ named }) => named);
}
