import type { Control, IntentOf } from '#vocabulary';
import { find } from '../finding/find.ts';
import { settle } from '../finding/locate.ts';
import { clickOn, isConsequential, pressOn } from '../moves.ts';
import { type Decision, FIT, make, type Outcome, refuse, satisfied } from '../outcome.ts';
import { isPressable, isReachable, isShown, isText } from '../scene/roles.ts';
import { appeared } from '../search/appeared.ts';
import { handleOf } from '../search/handle.ts';
import type { Situation } from '../situation.ts';

/** Folds what does not say that it folds, nor which way it is: presses it, and sees what happens. */
export function expandUndeclared(
  { target, open }: IntentOf<'expand'>,
  situation: Situation,
): Outcome | undefined {
  const { scene, step, observation } = situation;
  if (!/^(expand|unfold|collapse|fold)\b/i.test(step.said) || observation.partial) return undefined;
  const suits = (control: Control): number => {
    if (!isReachable(control) || isConsequential(control, scene) || control.submits) return 0;
    return isPressable(control) ? 1 : Number(isText(control) || control.role === 'cell') * 0.9;
  };
  const words = target.replace(/ (section|folder|branch|node|group|panel)$/i, '');
  const query = { words, suits, noun: 'section' };
  const matches = find(situation, query).filter(({ named }) => named);
  if (matches.length === 0) return undefined;
  const guesses = matches.map((match) => ({ ...match, guessed: true }));
  const found = settle(situation, query, guesses, (item) => fold(item, open, situation));
  return { ...found, fit: FIT.fallback };
}

function fold(item: Control, open: boolean, situation: Situation): Decision {
  const { scene, trail, shownAtFirst = [] } = situation;
  const name = scene.nameOf(item);
  const handle = handleOf(item, scene);
  const presses = trail.filter(({ commits }) => commits).length;
  const press = {
    action: clickOn(handle, scene),
    expect: { kind: 'reaction', id: handle.id },
    summary: `${open ? 'expand' : 'collapse'} ${name}`,
    subject: item.id,
  } as const;
  if (presses === 0) return make({ ...press, purpose: 'approach', commits: true });

  const lost = shownAtFirst.filter((id) => !scene.byId(id) || !isShown(scene.byId(id)!));
  const growth = Math.sign(appeared(situation).length - lost.length);
  // A press may only select a branch, which the arrow keys then fold.
  if (growth === 0 && presses === 1) {
    const action = pressOn(undefined, [open ? 'ArrowRight' : 'ArrowLeft'], scene);
    return make({ ...press, action, purpose: 'approach', commits: true });
  }
  if (growth === 0) return refuse(`${name} does not ${open ? 'open' : 'close'} any further.`);
  if (growth > 0 === open) return satisfied(`Done: ${press.summary}.`, item);
  // It was as wanted already, so it is put back.
  return make({ ...press, purpose: 'finish' });
}
