import { targetOf } from '#contract';
import type { Control, Move } from '#vocabulary';
import { distinct, find, leaders } from '../finding/find.ts';
import type { Query } from '../finding/query.ts';
import { actsOf } from '../language/acts.ts';
import { isConsequential, opening } from '../moves.ts';
import { isChoice, isField, isPressable, isReachable, isText } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';
import { handleOf } from './handle.ts';

/** "Light under Physics" says where to look. */
const INSIDE = /^.+? (?:under|in|inside|within|from) (.+)$/i;
/** "The pencil next to Chablis" says whose it is. */
const BESIDE = /^.+? (?:on|for|of|next to|beside|by) (.+)$/i;

/**
 * The next move in looking behind something that the words name, though nothing says that it hides
 * anything. The pointer is held over it; if the words say "in" it, it is then opened.
 */
export function probe({ words, say, implied }: Query, situation: Situation): Move | undefined {
  const { scene, trail, observation } = situation;
  if (observation.surface !== 'browser') return undefined;
  const [verb = '', ...object] = words.split(' ');
  const holder = named(INSIDE.exec(words)?.[1], situation);
  const owner =
    holder ??
    named(implied ? undefined : BESIDE.exec(words)?.[1], situation) ??
    named(say && actsOf(verb.toLowerCase()).length > 0 ? object.join(' ') : undefined, situation);
  if (!owner) return undefined;

  const hasTried = (kind: string, { id }: Control): boolean =>
    trail.some(({ action }) => action.kind === kind && targetOf(action)?.id === id);
  if (!hasTried('hover', owner)) {
    return {
      purpose: 'open',
      action: { kind: 'hover', target: scene.targetOf(owner) },
      expect: { kind: 'reaction', id: owner.id },
      summary: `hover over ${scene.nameOf(owner)}`,
    };
  }
  const handle = holder && !holder.expanded ? handleOf(holder, scene) : undefined;
  const mayOpen =
    handle &&
    // A button in a record does something to it, and a link leaves the page.
    (handle !== holder ||
      (handle.role === 'menuitem' && words.endsWith(' menu')) ||
      (/^(clickable|button)$/.test(handle.role) && !scene.rowOf(handle))) &&
    actsOf(scene.wordsOn(handle).split(' ')[0]).every((act) => act === 'show') &&
    !handle.submits &&
    !handle.selected &&
    handle.checked === undefined &&
    !isConsequential(handle, scene);
  return mayOpen && !hasTried('click', handle) ? opening(handle, scene) : undefined;
}

/** The one thing in view that has this whole name. */
function named(words: string | undefined, situation: Situation): Control | undefined {
  if (!words) return undefined;
  const suits = (control: Control): number => {
    if (!isReachable(control) || control.disabled || isField(control) || isChoice(control))
      return 0;
    return isPressable(control) ? 1 : Number(isText(control) || control.role === 'cell') * 0.9;
  };
  const name = words.replace(/ (menu|section|folder|field|card|row|item|tab|panel)$/i, '');
  const matches = find(situation, { words: name, suits, noun: 'place', unplaced: true });
  const [only, another] = distinct(leaders(matches.filter((each) => each.named)), situation);
  return another ? undefined : only?.control;
}
