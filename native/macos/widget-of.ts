import type { Role } from '#vocabulary';
import { cleanName } from '../surface/names.ts';
import type { Widget } from '../surface/widget.ts';
import { type Attributes, boxOf, type Element, type Facts, selectionOf } from './element.ts';

/** By subrole, or else by role: AXRoleConstants.h. */
const ROLES: Record<string, Role> = {
  AXButton: 'button',
  AXMenuButton: 'button',
  AXDisclosureTriangle: 'button',
  AXSortButton: 'columnheader',
  AXLink: 'link',
  AXCheckBox: 'checkbox',
  AXSwitch: 'switch',
  AXRadioButton: 'radio',
  AXTabButton: 'tab',
  AXTextField: 'textbox',
  AXSecureTextField: 'textbox',
  AXTextArea: 'textbox',
  AXComboBox: 'combobox',
  AXPopUpButton: 'combobox',
  AXSlider: 'slider',
  AXIncrementor: 'spinbutton',
  AXMenuBarItem: 'menuitem',
  AXMenuItem: 'menuitem',
  AXStaticText: 'text',
  AXHeading: 'heading',
  AXImage: 'image',
  AXDialog: 'dialog',
  AXSystemDialog: 'dialog',
  AXSheet: 'dialog',
  AXPopover: 'dialog',
  AXMenu: 'menu',
  AXTable: 'table',
  AXOutline: 'table',
  AXList: 'list',
  AXRow: 'row',
  AXCell: 'cell',
  AXToolbar: 'group',
  AXMenuBar: 'group',
};
const FIELDS = /^(textbox|combobox|slider|spinbutton|checkbox|switch|radio|table|list)$/;
const VALUED = /^(textbox|combobox|slider|spinbutton|checkbox|switch|radio|tab|text)$/;
const LONGEST_TEXT = 150_000;

/** Enough to tell whether an element is worth reading. A value may be a whole document. */
// prettier-ignore
export const GLANCE: (keyof Attributes)[] = [
  'Role', 'Subrole', 'Title', 'Description', 'Help', 'TitleUIElement', 'PlaceholderValue',
  'Position', 'Size', 'Enabled', 'Focused', 'Selected', 'Expanded', 'MenuItemMarkChar',
];

export interface Place {
  /** The roles of the system around it, the outermost first. */
  within: string[];
  isTerminal: boolean;
}

/** All about one element but its children. */
export function widgetOf(element: Element, glance: Facts, { within, isTerminal }: Place): Widget {
  const { Role: kind = '', Subrole = '' } = glance;
  const isTab = kind === 'AXRadioButton' && within.at(-1) === 'AXTabGroup';
  const role = isTab ? 'tab' : (ROLES[Subrole] ?? ROLES[kind]);
  const secure = kind === 'AXSecureTextField' || Subrole === 'AXSecureTextField';
  const terminal = isTerminal && kind === 'AXTextArea';
  const isValued =
    (VALUED.test(role ?? '') || kind === 'AXDisclosureTriangle') && !secure && !terminal;
  const facts = {
    ...glance,
    ...(isValued && element.read('Value', 'MinValue', 'MaxValue', 'SelectedTextRange')),
  };
  const text = typeof facts.Value === 'string' ? facts.Value : '';
  // A list writes its names in text fields, which take text only while one is being renamed.
  const isListed = kind === 'AXTextField' && !secure && !facts.Focused && isInList(within);
  const reads = role === 'text' || isListed;
  const naming = namingOf(facts, reads ? text : labelOf(facts, role));
  const widget: Widget = {
    key: element.key,
    role: role ?? (kind === 'AXGroup' && naming.name ? 'group' : undefined),
    ...naming,
    ...stateOf(facts, role),
    box: boxOf(facts),
    children: [],
    can: {
      invoke: async () => element.perform('Press'),
      focus: async () => element.set('Focused', true),
      reveal: async () => element.perform('ScrollToVisible'),
    },
  };
  if (reads) return { ...widget, role: within.at(-1) === 'AXRow' ? 'cell' : 'text' };
  if (secure || terminal) return { ...widget, editable: true, secure, terminal };
  if (role === 'textbox' || kind === 'AXComboBox') return withText(widget, element, facts, text);
  if (role === 'combobox') return { ...widget, value: text, chosen: [text].filter(Boolean) };
  if (typeof facts.Value !== 'number' || !(role === 'slider' || role === 'spinbutton'))
    return widget;
  const range = { now: facts.Value, min: facts.MinValue, max: facts.MaxValue };
  const setNumber = async (value: number): Promise<boolean> => element.set('Value', value);
  return { ...widget, range, settable: true, can: { ...widget.can, setNumber } };
}

const isInList = (within: string[]): boolean =>
  !within.includes('AXWebArea') && within.some((kind) => kind === 'AXRow' || kind === 'AXBrowser');

function labelOf({ TitleUIElement }: Facts, role: Role | undefined): string {
  const { Value, Title = '' } =
    (FIELDS.test(role ?? '') && TitleUIElement?.read('Value', 'Title')) || {};
  return typeof Value === 'string' ? Value : Title;
}

/** The first of its label, title, description and placeholder. The others become hints. */
function namingOf(facts: Facts, label: string): Pick<Widget, 'name' | 'hints'> {
  const { Role: kind, Title, Description, PlaceholderValue, Help } = facts;
  // A pop-up button's title is what it shows.
  const title = kind === 'AXPopUpButton' && Title === facts.Value ? '' : Title;
  const clean = (each: unknown): string =>
    typeof each === 'string' ? cleanName(each).replace(/:$/, '') : '';
  const [name = '', ...others] = new Set(
    [label, title, Description, PlaceholderValue].map(clean).filter(Boolean),
  );
  return { name, hints: [...others, clean(Help)].filter(Boolean) };
}

function stateOf(facts: Facts, role: Role | undefined): Partial<Widget> {
  const { Role: kind = '', Value, Enabled, Focused, Selected, Expanded } = facts;
  const state: Partial<Widget> = {};
  if (Enabled === false && role && !/^(text|image|group|row|cell|menu)$/.test(role)) {
    state.disabled = true;
  }
  if (Focused && kind !== 'AXWindow') state.focused = true;
  // In a menu, "selected" is only the highlight.
  if (role === 'tab' || role === 'row') state.selected = Boolean(role === 'tab' ? Value : Selected);
  else if (Selected && role !== 'menuitem') state.selected = true;
  if (role === 'checkbox' || role === 'switch' || role === 'radio') {
    state.checked = Value === 2 ? 'mixed' : Boolean(Value);
  }
  if (kind === 'AXDisclosureTriangle') state.expanded = Boolean(Value);
  // Browsers say of every element that it is not expanded.
  else if (Expanded || role === 'combobox' || kind === 'AXMenuButton') state.expanded = !!Expanded;
  return state;
}

/** Text goes in as keys: many apps show a value that was set for them, and never take it in. */
function withText(widget: Widget, element: Element, facts: Facts, text: string): Widget {
  const field = { ...widget, editable: true, multiline: facts.Role === 'AXTextArea' };
  if (text.length > LONGEST_TEXT) return field;
  return {
    ...field,
    value: text,
    selection: facts.Focused ? selectionOf(facts) : undefined,
    can: {
      ...widget.can,
      select: async ([start, end]) => element.set('SelectedTextRange', [start, end - start]),
    },
  };
}
