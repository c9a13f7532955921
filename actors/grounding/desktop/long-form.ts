// GTK 3 describes only the part of a long form that is in view.
import type { Control, Move } from '#vocabulary';
import type { Query } from '../finding/query.ts';
import { isChoice, isField, isReachable } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import { scan } from '../search/scan.ts';
import type { Situation } from '../situation.ts';

/** In pixels: the blank that a form may have above and below its controls. */
const MARGINS = 48;

/** The next move in paging through such a form for a control that was plainly asked for. */
export function searchForm(query: Query, situation: Situation): Move | undefined {
  const { scene, observation } = situation;
  if (observation.surface !== 'desktop' || query.say) return undefined;
  return scene.controls
    .filter((pane) => pane.scroll?.maxY && isReachable(pane) && hidesFields(pane, scene))
    .map((pane) => scan(pane, situation))
    .find(Boolean);
}

function hidesFields(pane: Control, scene: Scene): boolean {
  const inside = scene.descendants(pane).filter(isReachable);
  const top = Math.min(...inside.map(({ box }) => box[1]));
  const bottom = Math.max(...inside.map(({ box }) => box[1] + box[3]));
  return (
    inside.some((each) => (isField(each) && !each.multiline) || isChoice(each)) &&
    !inside.some(({ role }) => role === 'row') &&
    bottom - top + MARGINS < pane.box[3] + (pane.scroll?.maxY ?? 0)
  );
}
