import type { GroundRequest } from '#contract';
import type { Control } from '#vocabulary';
import type { Scene } from './scene/scene.ts';

/** The meaning model's scores for each phrase, or nothing while they are still to be fetched. */
export type Sense = (query: string, phrases: string[]) => number[] | undefined;

/** All that grounding knows. */
export interface Situation extends GroundRequest {
  scene: Scene;
  /** Given only after the words themselves have found nothing. */
  sense?: Sense;
}

/** The control that this step's earlier moves were about. It is not looked for again. */
export function subjectOf({ trail, scene }: Situation): Control | undefined {
  const last = trail.findLast(({ subject }) => subject);
  return scene.byId(last?.subject) ?? (last?.purpose === 'open' ? heirIn(scene) : undefined);
}

/** What is opened may be drawn anew: a select as its search box, or a cell around its editor. */
function heirIn({ focused, ancestors }: Scene): Control | undefined {
  if (focused?.role === 'combobox' && focused.expanded) return focused;
  return focused?.editable ? ancestors(focused).find(({ role }) => role === 'cell') : undefined;
}
