// The focus of a GTK 3 window may be on something that its tree leaves out.
import type { Window } from '#vocabulary';
import { keysOf } from '../../surface/opaque.ts';
import { descend, type Widget } from '../../surface/widget.ts';
import { keyOf, type Ref } from './bus.ts';
import { readFacts } from './facts.ts';
import type { Reader } from './node.ts';
import { peek } from './peek.ts';

/** A list does not count the field in which a row is being renamed among its children. */
export async function readStrayField(reader: Reader, app: Ref, root: Widget) {
  const { bus, scope } = reader;
  const ref = await bus.focusIn(app);
  if (!ref || (scope.only && !scope.keep.has(keyOf(ref)))) return undefined;
  if (
    descend(root).some(({ key, focused, editable }) => key === keyOf(ref) || (focused && editable))
  )
    return undefined;
  // It may be the field of a dialog that is just coming up.
  const parent = await bus.get<Ref>(ref, 'Accessible.Parent');
  if (!parent || (!scope.only && !descend(root).some(({ key }) => key === keyOf(parent))))
    return undefined;
  const node = await peek(reader, ref);
  const field = node?.box && node.is('focused') ? await readFacts(reader, node) : undefined;
  return field?.role === 'textbox' && field.editable ? field : undefined;
}

/** An editor that draws its own page or sheet describes only the tools around it. */
export function drawnDocument(window: Window, root: Widget): Widget | undefined {
  const all = [...descend(root)];
  const offers = (command: RegExp): boolean =>
    all.some(({ role, name }) => (role === 'button' || role === 'menuitem') && command.test(name));
  const isDescribed = all.some(({ editable, multiline }) => editable && multiline);
  // Where there is a file to format and save, Enter neither runs nor sends anything.
  return offers(/^bold$/i) && offers(/^save$/i) && !isDescribed
    ? { ...keysOf(window), name: 'Document', multiline: true, format: 'rich', paragraphed: true }
    : undefined;
}
