import type { Control, Offer } from '#vocabulary';
import type { Scene } from '../scene/scene.ts';

export const MOST_OFFERS = 20;
/** Marks the keys of offers that are not controls on screen. */
export const ITEM_KEY = 'item:';

/** Labels each control with just enough to tell it from the others. */
export function offersOf(controls: Control[], scene: Scene): Offer[] {
  const mixedRoles = new Set(controls.map(({ role }) => role)).size > 1;
  const aroundOf = (control: Control): string[] =>
    scene
      .around(control)
      .filter(({ kind }) => kind !== 'topic')
      .map(({ text }) => text);

  return controls.slice(0, MOST_OFFERS).map((control) => {
    const name = scene.labelsOf(control)[0]?.text ?? '';
    const others = controls.filter((other) => other !== control);
    const isUnique =
      name !== '' && others.every((other) => scene.labelsOf(other)[0]?.text !== name);
    const telling = aroundOf(control).filter(
      (text) => text !== name && !others.every((other) => aroundOf(other).includes(text)),
    );
    const brief = telling.filter(
      (text) => !telling.some((part) => part !== text && text.includes(part)),
    );
    const where = isUnique && !scene.rowOf(control) ? [] : brief.slice(0, 4);
    const parts = [name, mixedRoles || (!name && where.length === 0) ? control.role : '', ...where];
    return {
      key: control.id,
      label: parts.filter(Boolean).join(', ').slice(0, 160),
      box: control.box,
    };
  });
}
