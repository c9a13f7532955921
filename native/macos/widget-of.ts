import type { Element } from '@crowecawcaw/xa11y';
import type { Box, Role } from '#vocabulary';
import { NOWHERE } from '../surface/boxes.ts';
import { cleanName } from '../surface/names.ts';
import type { Widget } from '../surface/widget.ts';

const ROLES: Record<string, Role> = {
  button: 'button',
  link: 'link',
  check_box: 'checkbox',
  radio_button: 'radio',
  switch: 'switch',
  text_field: 'textbox',
  text_area: 'textbox',
  combo_box: 'combobox',
  slider: 'slider',
  spin_button: 'spinbutton',
  tab: 'tab',
  menu_item: 'menuitem',
  tree_item: 'treeitem',
  table_cell: 'cell',
  static_text: 'text',
  heading: 'heading',
  image: 'image',
  dialog: 'dialog',
  menu: 'menu',
  table: 'table',
  list: 'list',
  table_row: 'row',
  list_item: 'row',
  toolbar: 'group',
  menu_bar: 'group',
};
/** Where xa11y's role is coarser than the system's own role or subrole. */
const FINER: Record<string, Role> = {
  AXMenuButton: 'button',
  AXSortButton: 'columnheader',
  AXPopover: 'dialog',
  AXOutlineRow: 'row',
};

export const boxOf = ({ bounds }: Element): Box =>
  bounds ? [bounds.x, bounds.y, bounds.width, bounds.height] : NOWHERE;

/** All about one element but its children. */
export function widgetOf(element: Element, key: string): Widget {
  const { raw, checked, expanded } = element;
  const name = cleanName(element.name ?? '').replace(/:$/, '');
  const role =
    FINER[String(raw.ax_subrole)] ??
    FINER[String(raw.ax_role)] ??
    ROLES[element.role] ??
    (element.role === 'group' && name ? 'group' : undefined);
  const widget: Widget = {
    key,
    role,
    name,
    hints: [cleanName(element.description ?? '')].filter(Boolean),
    box: boxOf(element),
    children: [],
    can: {
      invoke: () => element.press(),
      // An element that refuses is clicked instead.
      focus: () =>
        element.focus().then(
          () => true,
          () => false,
        ),
    },
  };
  if (!element.enabled) widget.disabled = true;
  if (element.focused) widget.focused = true;
  if (element.selected && role !== 'menuitem') widget.selected = true;
  if (expanded !== null) widget.expanded = expanded;
  if (checked !== null) widget.checked = checked === 'mixed' ? checked : checked === 'on';
  // xa11y reads the state of neither of these; it is their value.
  if (role === 'switch') widget.checked ??= Boolean(raw.AXValue);
  if (role === 'tab') widget.selected ??= Boolean(raw.AXValue);
  if (role === 'textbox' || raw.ax_role === 'AXComboBox') addText(widget, element);
  else if (role === 'combobox') widget.chosen = [(widget.value = element.value ?? '')];
  if (element.numericValue !== null && (role === 'slider' || role === 'spinbutton')) {
    const { numericValue: now, minValue, maxValue } = element;
    widget.range = { now, min: minValue ?? undefined, max: maxValue ?? undefined };
    widget.settable = true;
    widget.can.setNumber = (value) => element.setNumericValue(value);
  }
  return widget;
}

/**
 * Text goes in as keys: many Mac apps show a value that was set through accessibility, and never
 * take it in. The system gives out no secure field's text, only as many bullets.
 */
function addText(widget: Widget, element: Element): void {
  const { raw } = element;
  widget.editable = true;
  if (Object.values(raw).some((fact) => fact === 'AXSecureTextField' || fact === 'password text')) {
    widget.secure = true;
    return;
  }
  // `value` has lost its direction marks, and with them its offsets.
  widget.value = typeof raw.AXValue === 'string' ? raw.AXValue : (element.value ?? '');
  widget.multiline = element.role === 'text_area';
  widget.can.select = ([start, end]) => element.selectText(start, end);
}
