import type { Role } from '#vocabulary';
import { parentOf } from '../dom/flat-tree.ts';

const table = (groups: Partial<Record<Role, string>>): Map<string, Role> =>
  new Map(
    Object.entries(groups).flatMap(([role, names]) =>
      names.split(' ').map((name) => [name, role as Role]),
    ),
  );

const BY_ARIA = table({
  button: 'button',
  link: 'link',
  checkbox: 'checkbox',
  radio: 'radio',
  switch: 'switch',
  textbox: 'textbox searchbox',
  combobox: 'combobox',
  listbox: 'listbox',
  option: 'option',
  slider: 'slider',
  spinbutton: 'spinbutton',
  tab: 'tab',
  menuitem: 'menuitem menuitemcheckbox menuitemradio',
  treeitem: 'treeitem',
  columnheader: 'columnheader',
  cell: 'cell gridcell rowheader',
  heading: 'heading',
  dialog: 'dialog alertdialog',
  menu: 'menu',
  table: 'table grid treegrid',
  list: 'list tree feed',
  row: 'row listitem',
  group:
    'group radiogroup region form search toolbar tablist tabpanel menubar navigation main banner ' +
    'complementary contentinfo article',
});

const BY_TAG = table({
  button: 'button summary',
  textbox: 'textarea',
  heading: 'h1 h2 h3 h4 h5 h6',
  dialog: 'dialog',
  table: 'table',
  list: 'ul ol menu',
  row: 'tr li',

  group: 'form fieldset section nav main aside article search details iframe frame',
});

const BY_INPUT_TYPE = table({
  button: 'button submit reset image file color',
  checkbox: 'checkbox',
  radio: 'radio',
  slider: 'range',
  spinbutton: 'number',
});

const roles = (names: string): ReadonlySet<Role | undefined> => new Set(names.split(' ') as Role[]);

export const TOGGLES = roles('checkbox radio switch');
/** They hold a value, and take their names from labels. */
export const FIELDS = roles('textbox combobox listbox slider spinbutton');
export const CONTAINERS = roles('page dialog menu table list row group listbox');
export const PASSIVE = roles('text heading image');

/** The role that ARIA or HTML gives an element. */
export function declaredRole(element: Element): Role | undefined {
  const aria = element.role?.trim().split(' ')[0];
  const role = (aria && BY_ARIA.get(aria)) || nativeRole(element);
  const isLayout = aria ? aria === 'presentation' || aria === 'none' : laysOut(element);
  if (isLayout && (CONTAINERS.has(role) || role === 'cell')) {
    return undefined;
  }
  const isSelect = role === 'button' && element.getAttribute('aria-haspopup') === 'listbox';
  return isSelect && !element.parentElement?.querySelector('input[role=combobox]')
    ? 'combobox'
    : role;
}

/** A table of one row inside a cell only lines things up. */
function laysOut(element: Element): boolean {
  const table = /^(table|tr|td)$/.test(element.localName) ? element.closest('table') : null;
  return table?.parentElement?.localName === 'td' && table.rows.item(1) === null;
}

function nativeRole(element: Element): Role | undefined {
  switch (element.localName) {
    case 'a':
      return element.hasAttribute('href') ? 'link' : undefined;
    case 'input': {
      const suggests = element.matches('[aria-autocomplete=list],[aria-haspopup=listbox]');
      const { type } = element as HTMLInputElement;
      if (type === 'checkbox' && element.hasAttribute('switch')) return 'switch';
      return BY_INPUT_TYPE.get(type) ?? (suggests ? 'combobox' : 'textbox');
    }
    case 'select': {
      const { multiple, size } = element as HTMLSelectElement;
      return multiple || size > 1 ? 'listbox' : 'combobox';
    }
    case 'dd':
      return element.firstElementChild ? 'row' : undefined;
    case 'td':
      return element.parentElement?.parentElement?.localName === 'thead' ? 'columnheader' : 'cell';
    case 'th': {
      const leadsRow = element.matches('[scope=row]') || element.parentElement?.querySelector('td');
      return leadsRow && !element.closest('thead') ? 'cell' : 'columnheader';
    }
  }
  return isEditor(element) ? 'textbox' : BY_TAG.get(element.localName);
}

/** The outermost element of some editable text. */
export function isEditor(element: Element): element is HTMLElement {
  if (element === document.body && document.designMode === 'on') return true;
  return (
    element.hasAttribute('contenteditable') &&
    (element as HTMLElement).isContentEditable &&
    !(parentOf(element) as HTMLElement | undefined)?.isContentEditable
  );
}

export const isTextInput = (node: Node): node is HTMLInputElement | HTMLTextAreaElement =>
  node instanceof HTMLTextAreaElement ||
  (node instanceof HTMLInputElement && (node.type === 'number' || !BY_INPUT_TYPE.has(node.type)));
