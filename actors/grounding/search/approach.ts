import { targetOf } from '#contract';
import type { Control, Move } from '#vocabulary';
import type { Match } from '../finding/query.ts';
import { clickOn, isConsequential, opening, pressOn, scrolling } from '../moves.ts';
import { type Decision, make, refuse } from '../outcome.ts';
import { overlap } from '../scene/geometry.ts';
import { isLayer, isReachable } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { virtualListOf } from './virtual-list.ts';

/** The move that gets a control within reach, or why there is none. Nothing if it is in reach. */
export function approach({ control, fromEnd }: Match, situation: Situation): Decision | undefined {
  const { scene, trail } = situation;
  const name = scene.nameOf(control);
  if (control.obstacle === 'closed') {
    const opener = outermostOpener(control, scene);
    // A tree may ignore keys, and a menu that opens under the pointer is shut again by the click.
    const tries = trail.filter(({ action }) => targetOf(action)?.id === opener?.id).length;
    if (opener?.disabled)
      return refuse(`${name} is in ${scene.nameOf(opener)}, which is disabled.`);
    if (!opener || tries >= 2 || isConsequential(opener, scene)) {
      return refuse(`${name} is hidden, and could not be brought into view.`);
    }
    const match = { control: opener, score: 1, why: '', named: false };
    const move = opening(opener, scene);
    return (
      approach(match, situation) ??
      make(tries > 0 ? { ...move, action: clickOn(opener, scene) } : move)
    );
  }

  const popup = popupOver(control, scene);
  const hasEscaped = trail.some(({ expect }) => expect.kind === 'gone' && expect.id === popup?.id);
  if (popup && !hasEscaped) return make(escaping(popup, 'approach', scene));
  if (control.obstacle === 'modal') return refuse(`${name} is behind a dialog. Close that first.`);

  const list = fromEnd ? virtualListOf(control, scene) : undefined;
  if (list?.scroll && list.scroll.y < list.scroll.maxY - 2 && trail.length < 5) {
    const move = scrolling(list, [list.scroll.x, list.scroll.maxY], scene);
    return make({ ...move, purpose: 'approach', summary: 'go to the end of the list' });
  }
  return undefined;
}

function outermostOpener(control: Control, scene: Scene): Control | undefined {
  const passed = new Set<Control>();
  let opener = scene.byId(control.opener);
  while (opener?.obstacle === 'closed' && !passed.has(opener)) {
    passed.add(opener);
    opener = scene.byId(opener.opener);
  }
  return opener?.obstacle === 'closed' ? undefined : opener;
}

/** A list or calendar left open over the control. Unlike a dialog, it holds nothing to lose. */
function popupOver(control: Control, scene: Scene): Control | undefined {
  const popup = scene.controls.findLast((each) => isLayer(each) && isReachable(each));
  if (!popup || popup === control || scene.ancestors(control).includes(popup)) return undefined;
  const owner = scene.controls.find((each) => each.popup === popup.id);
  const isPassing =
    popup.role === 'dialog'
      ? owner?.role === 'combobox' || owner?.role === 'textbox'
      : popup.role === 'menu' || owner;
  const isInTheWay =
    control.obstacle === 'modal' || (owner !== control && overlap(popup.box, control.box));
  return isPassing && isInTheWay ? popup : undefined;
}

export const escaping = (popup: Control, purpose: Move['purpose'], scene: Scene): Move => ({
  purpose,
  action: pressOn(undefined, ['Escape'], scene),
  expect: { kind: 'gone', id: popup.id },
  summary: `close the ${popup.role}`,
});
