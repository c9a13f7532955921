import type { Control, IntentOf } from '#vocabulary';
import type { Situation } from '../situation.ts';

/** A value on its way into a field. */
export interface Entry extends Pick<IntentOf<'set'>, 'value' | 'quoted' | 'verb'> {
  field: Control;
  situation: Situation;
}

/** Everything that the field is called, as one text. */
export const labelOf = ({ field, situation: { scene } }: Entry): string =>
  scene
    .labelsOf(field)
    .map(({ text }) => text)
    .join(' ');
