import type { Widget } from '../../surface/widget.ts';
import { isNull, keyOf, type Ref } from './bus.ts';
import type { Node, Reader } from './node.ts';

const MOST_SELECTED = 300;

/** Makes a list of a pane of icons. Not every icon says that it is selected, but its pane does. */
export async function completeIconView({ bus }: Reader, { ref }: Node, pane: Widget) {
  const icons = pane.children.filter(({ role, name }) => role === 'image' && name);
  const count = icons.length && (await bus.get<number>(ref, 'Selection.NSelectedChildren'));
  if (icons.length === 0 || count === undefined) return;
  const selection = await Promise.all(
    Array.from({ length: Math.min(count, MOST_SELECTED) }, (_, at) =>
      bus.call<Ref>(ref, 'Selection.GetSelectedChild', 'i', at),
    ),
  );
  const keys = new Set(selection.map((each) => !isNull(each) && keyOf(each)));
  pane.role = 'list';
  for (const icon of icons) Object.assign(icon, { role: 'cell', selected: keys.has(icon.key) });

  // An icon keeps the focus while it is renamed. Its name may wrap, and is still one line.
  const renaming = pane.children.find(({ editable, focused }) => editable && focused);
  if (!renaming) return;
  delete renaming.multiline;
  for (const icon of icons) delete icon.focused;
}
