import type { Control } from '#vocabulary';
import type { Decision, Outcome } from '../outcome.ts';
import { sceneOf } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { locate } from './locate.ts';
import { ITEM_KEY } from './offers.ts';

/** Something to choose that has words, but no control of its own: an option, a tab, an app. */
export interface Item {
  key: string;
  label: string;
  hints?: string[];
}

interface Choice<Each extends Item> {
  words: string;
  items: Each[];
  /** What the items are, such as the field's label. Saying it is optional. */
  noun: string;
}

/** Chooses among items by the same rules as among controls. */
export function pick<Each extends Item>(
  situation: Situation,
  { words, items, noun }: Choice<Each>,
  use: (item: Each, named: boolean) => Decision,
): Outcome {
  const holder: Control = { id: 'items', role: 'group', name: noun, box: [0, 0, 0, 0] };
  const byId = new Map(items.map((item) => [`${ITEM_KEY}${item.key}`, item]));
  const options = [...byId].map(([id, { label, hints }], index): Control => ({
    id,
    parent: holder.id,
    role: 'option',
    name: label,
    hints,
    box: [0, index * 20, 100, 20],
  }));
  const scene = sceneOf({ controls: [holder, ...options] });
  const query = { words, noun, suits: (control: Control) => Number(control !== holder) };
  const found = locate({ ...situation, scene, trail: [] }, query, ({ id }, { named }) =>
    use(byId.get(id)!, named),
  );
  return { ...found, sought: undefined };
}
