import { NOWHERE } from '../../surface/boxes.ts';
import type { Widget } from '../../surface/widget.ts';
import { type Is, type Kind, roleOf, SCROLL_ANYWHERE } from './constants.ts';
import { readNaming, readTraits } from './naming.ts';
import type { Node, Reader, Traits } from './node.ts';
import { readText } from './text.ts';

const TOGGLES = new Set<Kind>([
  'checkBox',
  'radioButton',
  'switch',
  'toggleButton',
  'checkMenuItem',
  'radioMenuItem',
]);
/** These are groups if they have a name, and otherwise only layout. */
const FRAMES = new Set<Kind>(['panel', 'grouping']);
const STATIC = /^(text|heading|image|group|table|list|row|menu)$/;

/** Reads all about one object but its children. */
export async function readFacts(reader: Reader, node: Node): Promise<Widget> {
  const { bus } = reader;
  const { ref, key, kind, is } = node;
  const widget: Widget = { key, name: '', box: node.box ?? NOWHERE, children: [], can: {} };
  const known = roleOf(kind);
  if (!known && !FRAMES.has(kind) && kind !== 'documentText') return widget;

  const traits = await readTraits(reader, node);
  const typable = kind === 'comboBox' && is('editable') && traits.offers.has('Text');
  const field =
    known === 'textbox' || known === 'spinbutton' || typable || isRichText(node, traits);
  const inSheet = kind === 'tableCell' && is('editable') && traits.offers.has('Value');
  const [naming, text, range] = await Promise.all([
    readNaming(reader, node, traits),
    field ? readField(reader, node, traits) : inSheet ? readSheetCell(reader, node) : undefined,
    known === 'slider' || known === 'spinbutton' ? readRange(reader, node) : undefined,
  ]);
  const role = traits.toggles ? 'checkbox' : (known ?? (naming.name ? 'group' : undefined));
  Object.assign(widget, { role }, naming, range, text);
  if (!STATIC.test(widget.role ?? 'group') && !isEnabled(is) && !widget.editable) {
    widget.disabled = true;
  }
  if (field && known !== 'text' && !isEnabled(is)) widget.disabled = true;
  widget.can = {
    ...range?.can,
    ...text?.can,
    invoke: () => bus.call(ref, 'Action.DoAction', 'i', 0),
    focus: () => bus.call(ref, 'Component.GrabFocus'),
    reveal: () => bus.call(ref, 'Component.ScrollTo', 'u', SCROLL_ANYWHERE),
  };
  if (kind === 'tableCell' && is('expandable') && reader.toolkit === 'other')
    widget.can.fold = () => doNamed(reader, node, 'expand or contract');
  return Object.assign(widget, stateOf(reader, node, traits.toggles));
}

async function doNamed({ bus }: Reader, { ref }: Node, name: string): Promise<unknown> {
  const count = (await bus.get<number>(ref, 'Action.NActions')) ?? 0;
  const names = await Promise.all(
    Array.from({ length: count }, (_, at) => bus.call(ref, 'Action.GetName', 'i', at)),
  );
  return names.includes(name) && bus.call(ref, 'Action.DoAction', 'i', names.indexOf(name));
}

const isEnabled = (is: Is): boolean => is('sensitive') || is('enabled');

export function stateOf(
  { memory }: Reader,
  { key, kind, is }: Pick<Node, 'key' | 'kind' | 'is'>,
  toggles = false,
): Partial<Widget> {
  const state: Partial<Widget> = {};
  // Qt 5 shows that something can be ticked only while it is.
  if (is('checked')) memory.ticked.set(key, true);
  if (toggles || TOGGLES.has(kind) || is('checkable') || memory.ticked.has(key)) {
    state.checked = is('indeterminate') ? 'mixed' : is('checked') || is('pressed');
  }
  if (is('expandable') || is('expanded')) state.expanded = is('expanded');
  // Qt marks the current tab as focused. In a menu, "selected" is only the highlight.
  if (kind === 'pageTab') state.selected = is('selected') || is('focused');
  else if (is('focused')) state.focused = true;
  if (is('selected') && roleOf(kind) !== 'menuitem') state.selected = true;
  if (is('isDefault')) state.submits = true;
  return state;
}

/** The outermost part of a formatted text that can be edited. */
const isRichText = ({ kind, is }: Node, { offers }: Traits): boolean =>
  (kind === 'section' || kind === 'paragraph') &&
  is('editable') &&
  is('focusable') &&
  offers.has('Text');

async function readField(reader: Reader, node: Node, { offers }: Traits): Promise<Partial<Widget>> {
  const { ref, kind, is } = node;
  if (kind === 'terminal') return { editable: true, terminal: true };
  const editable = is('editable') && !is('readOnly');
  // Browsers report success and change nothing, so their fields are typed into.
  const writes = editable && offers.has('EditableText') && reader.toolkit !== 'browser';
  const field: Partial<Widget> & Pick<Widget, 'can'> = { editable, can: {} };
  if (writes) {
    field.can.setText = (text) => reader.bus.call(ref, 'EditableText.SetTextContents', 's', text);
  }
  if (kind === 'passwordText') return { ...field, secure: true };
  if (roleOf(kind) === 'text') Object.assign(field, { role: 'textbox', format: 'rich' });
  if (is('multiLine')) field.multiline = true;

  const text = await readText(reader, ref, is('focused'));
  // Offsets mean nothing in a text that is made of embedded objects.
  if (!text || text.value.includes('\ufffc')) return field;
  const { select, replace, ...content } = text;
  return { ...field, ...content, can: { ...field.can, select, ...(writes && { replace }) } };
}

/** A spreadsheet's cell is named by its address, and is typed into. */
async function readSheetCell(reader: Reader, { ref }: Node): Promise<Partial<Widget>> {
  return { editable: true, value: (await readText(reader, ref, false))?.value };
}

async function readRange(
  { bus, toolkit }: Reader,
  { ref, kind }: Node,
): Promise<Partial<Widget> | undefined> {
  const [now, min, max, step] = await Promise.all(
    ['CurrentValue', 'MinimumValue', 'MaximumValue', 'MinimumIncrement'].map(async (name) => {
      const number = await bus.get<number>(ref, `Value.${name}`);
      return Number.isFinite(number) ? number : undefined;
    }),
  );
  if (now === undefined) return undefined;
  return {
    // Firefox gives zero for a limit that a field does not have.
    range: {
      now,
      ...(!(toolkit === 'browser' && kind === 'spinButton') && { min, max }),
      step: step || undefined,
    },
    settable: toolkit !== 'browser' || kind === 'slider',
    can: { setNumber: (value) => bus.setNumber(ref, 'Value.CurrentValue', value) },
  };
}
