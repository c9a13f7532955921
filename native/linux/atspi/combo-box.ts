import { descend, type Widget } from '../../surface/widget.ts';
import { isNull, keyOf, type Ref } from './bus.ts';
import { readName, readTraits } from './naming.ts';
import type { Node, Reader } from './node.ts';

const MOST_OPTIONS = 300;

/** Makes one control of a combo box and its parts: its entry, its arrow and its list. */
export async function completeComboBox(reader: Reader, node: Node, combo: Widget): Promise<void> {
  const parts = [...descend(combo)].slice(1);
  const entry = parts.find(({ role }) => role === 'textbox');
  const list = combo.children.find(({ role }) => /^(menu|list|listbox)$/.test(role ?? ''));
  if (entry) {
    const { value, selection, editable, focused, can } = entry;
    Object.assign(combo, { value, selection, editable, focused, can: { ...combo.can, ...can } });
    combo.name ||= entry.name;
    combo.hints ??= entry.hints;
    entry.role = undefined;
  } else if (!combo.editable) {
    combo.value = await readChoice(reader, node);
    combo.chosen = [combo.value].filter(Boolean);
  }
  combo.expanded = false;
  if (list) {
    Object.assign(list, { role: 'listbox', modal: !list.closed });
    for (const part of descend(list)) {
      if (part.role === 'row') part.role = undefined;
      if (part.role === 'menuitem' || part.role === 'cell') part.role = 'option';
    }
  }
  if (list?.closed && !combo.editable && (await readTraits(reader, node)).offers.has('Selection')) {
    await offerChoice(reader, node, combo, list);
  }
}

async function readChoice(reader: Reader, { ref, kind }: Node): Promise<string> {
  if (reader.toolkit !== 'browser') return readName(reader, ref, kind);
  const [list] = (await reader.bus.call<Ref[]>(ref, 'Accessible.GetChildren')) ?? [];
  const option = list && (await reader.bus.call<Ref>(list, 'Selection.GetSelectedChild', 'i', 0));
  return isNull(option) ? '' : readName(reader, option, 'menuItem');
}

async function offerChoice({ bus }: Reader, { ref }: Node, combo: Widget, list: Widget) {
  const [menu] = (await bus.call<Ref[]>(ref, 'Accessible.GetChildren')) ?? [];
  const rows = menu && (await bus.get<number>(menu, 'Accessible.ChildCount'));
  // With separators or submenus, an option's place in the list is not its number.
  const plain = rows === list.children.length && list.children.every((row) => !row.children.length);
  if (!plain || rows > MOST_OPTIONS) return;
  const options = list.children;
  combo.options = options.map(({ name }) => name);
  combo.can.choose = (option) => bus.call(ref, 'Selection.SelectChild', 'i', option);
  list.children = [];
  if (!combo.value || combo.options.includes(combo.value)) return;
  // GTK names the box after the first text in the chosen row, which may be the name of an icon.
  const row = await bus.call<Ref>(ref, 'Selection.GetSelectedChild', 'i', 0);
  const chosen = !isNull(row) && options.find(({ key }) => key === keyOf(row))?.name;
  if (chosen) Object.assign(combo, { value: chosen, chosen: [chosen] });
}
