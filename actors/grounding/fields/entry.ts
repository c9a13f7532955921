import type { Control, IntentOf } from '#vocabulary';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';

/** A value on its way into a field. */
export interface Entry extends Pick<IntentOf<'set'>, 'value' | 'quoted' | 'verb'> {
  field: Control;
  situation: Situation;
}

/** Everything that the field is called, as one text. */
export const labelTextOf = (field: Control, scene: Scene): string =>
  scene
    .labelsOf(field)
    .map(({ text }) => text)
    .join(' ');

export const labelOf = ({ field, situation }: Entry): string => labelTextOf(field, situation.scene);
