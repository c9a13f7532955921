import { targetOf } from '#contract';
import type { Control, Move } from '#vocabulary';
import { find } from '../finding/find.ts';
import type { Query } from '../finding/query.ts';
import { folding, isConsequential, opening, stateOf } from '../moves.ts';
import { isReachable, isShown, isText } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';
import { escaping } from './approach.ts';
import { promisingLids } from './lids.ts';

const MOST_OPENINGS = 4;

/**
 * The next move in looking inside menus, tabs and sections whose contents do not exist until they
 * open. Only promising ones are opened, and each is put back.
 */
export function explore(query: Query, situation: Situation): Move | undefined {
  const { scene, trail } = situation;
  const opened = trail.filter(({ purpose, subject }) => purpose === 'open' && !subject);
  const tried = new Set(opened.map(({ action }) => targetOf(action)?.id));
  const [next] =
    opened.length < MOST_OPENINGS
      ? [...overCaption(query, situation), ...promisingLids(query, situation)].filter(
          ({ id }) => !tried.has(id),
        )
      : [];

  const menu = scene.controls.findLast((each) => each.role === 'menu' && isReachable(each));
  const isInside = next && menu && scene.ancestors(next).includes(menu);
  const hasEscaped = trail.some(({ expect }) => expect.kind === 'gone' && expect.id === menu?.id);
  if (menu && opened.length > 0 && !isInside && !hasEscaped)
    return escaping(menu, 'retreat', scene);
  if (next) return { ...opening(next, scene), was: selectedBeside(next, situation)?.id };
  return puttingBack(opened, situation);
}

const selectedBeside = (tab: Control, { scene }: Situation): Control | undefined =>
  tab.role === 'tab'
    ? scene.controls.find(
        (other) => other.role === 'tab' && other.parent === tab.parent && other.selected,
      )
    : undefined;

function puttingBack(opened: Move[], { scene, trail }: Situation): Move | undefined {
  const restored = new Set(
    trail.filter(({ purpose }) => purpose === 'retreat').map(({ action }) => targetOf(action)?.id),
  );
  const firstTab = scene.byId(opened.find(({ was }) => was)?.was);
  const sections = opened
    .flatMap(({ action }) => scene.byId(targetOf(action)?.id) ?? [])
    .filter(({ expanded }) => expanded);
  const control = [
    ...sections.toReversed(),
    ...(firstTab && !firstTab.selected ? [firstTab] : []),
  ].find((each) => isReachable(each) && !restored.has(each.id));
  return (
    control && {
      purpose: 'retreat',
      action: folding(control, false, scene),
      expect:
        control === firstTab
          ? stateOf(control, 'selected', true)
          : stateOf(control, 'expanded', false),
      summary: `put ${scene.nameOf(control)} back`,
    }
  );
}

/** A hidden field with no name has no place either, so only its caption shows where it is. */
function overCaption({ words, implied }: Query, situation: Situation): Control[] {
  const suits = (control: Control): number => Number(isText(control) && !isShown(control));
  const captions = implied
    ? find(situation, { words, suits, noun: 'caption', unplaced: true })
    : [];
  return captions
    .flatMap(({ control, named }) => (named && situation.scene.byId(control.opener)) || [])
    .filter((lid) => isReachable(lid) && !isConsequential(lid, situation.scene));
}
