import type { Role } from '#vocabulary';

/** What a word such as "button" can mean: the roles that it names, and those it is used for. */
export interface Kind {
  is: Role[];
  passesFor: Role[];
}

const kind = (words: string, is: Role[], passesFor: Role[] = []): [string, Kind][] =>
  words.split('|').map((word) => [word, { is, passesFor }]);

export const KINDS = new Map<string, Kind>([
  ...kind('button', ['button'], ['clickable', 'link', 'menuitem', 'tab', 'radio', 'switch']),
  ...kind(
    'icon|symbol|sign|logo',
    ['button', 'clickable', 'link', 'image'],
    ['checkbox', 'tab', 'menuitem', 'switch'],
  ),
  ...kind('link', ['link'], ['button', 'clickable', 'tab', 'menuitem']),
  ...kind('checkbox|check box|tick box|tickbox', ['checkbox'], ['switch']),
  ...kind('switch|toggle', ['switch'], ['checkbox', 'button']),
  ...kind('radio|radio button', ['radio']),
  ...kind('box', ['checkbox', 'textbox', 'combobox', 'spinbutton'], ['listbox', 'switch']),
  ...kind(
    'text field|text box|textbox|text input|text area|textarea|editor|bar',
    ['textbox'],
    ['combobox', 'spinbutton'],
  ),
  ...kind(
    'field|input|input field|input box',
    ['textbox', 'combobox', 'spinbutton'],
    ['listbox', 'cell', 'slider'],
  ),
  ...kind(
    'dropdown|drop down|select|selector|picker|combo box|combobox',
    ['combobox', 'listbox'],
    ['button', 'textbox'],
  ),
  ...kind('menu', ['menu', 'combobox', 'button', 'menuitem'], ['link', 'clickable', 'listbox']),
  ...kind('calendar|date picker', [], ['textbox', 'combobox', 'button']),
  ...kind('slider', ['slider']),
  ...kind('spinner|stepper|counter', ['spinbutton']),
  ...kind('tab', ['tab'], ['link', 'button', 'clickable', 'radio']),
  ...kind(
    'option|choice|suggestion|menu item',
    ['option', 'radio', 'menuitem'],
    ['checkbox', 'switch', 'button', 'clickable', 'tab', 'link', 'text'],
  ),
  ...kind('setting', ['checkbox', 'switch', 'combobox', 'slider']),
  ...kind('folder', ['treeitem'], ['cell']),
  ...kind('node|branch', ['treeitem']),
  ...kind('column|header|column header', ['columnheader'], ['cell', 'heading']),
  ...kind('cell', ['cell']),
  ...kind('heading', ['heading'], ['columnheader']),
  ...kind('text|label', ['text'], ['heading', 'link']),
  ...kind('image|picture|photo', ['image']),
  ...kind('table|grid', ['table']),
  ...kind('list', ['list', 'listbox'], ['combobox', 'table', 'menu']),
  ...kind('dialog|dialogue|modal|popup|pop up', ['dialog']),
]);

/** Words for a part of the screen. They add little, but count for what is inside one. */
export const PLACES = new Map<string, Role | undefined>([
  ...['dialog', 'dialogue', 'modal', 'popup'].map((word) => [word, 'dialog'] as const),
  ...['table', 'grid', 'column'].map((word) => [word, 'table'] as const),
  ['list', 'list'],
  ['menu', 'menu'],
  ...'section form panel pane area group box card toolbar sidebar bar navigation nav header footer question page screen tab window view accordion tree frame side details filter value level tool mode'
    .split(' ')
    .map((word) => [word, undefined] as const),
]);

/** What people call one row of a table or list, whatever it holds. */
export const RECORDS = new Set(
  'row line item entry record result card task todo message email order invoice product user member person contact customer employee file document ticket issue post article comment song track note job tag chip'.split(
    ' ',
  ),
);

/** The object of a label such as "Save changes", which nobody needs to say. */
export const EMPTY_NOUNS = new Set(
  'changes now item element object row form selected details'.split(' '),
);
