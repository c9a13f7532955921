import type { Role } from '#vocabulary';

/** The members of AtspiRole that Sayso tells apart. Toolkits agree on the numbers, not the names. */
const KINDS = {
  alert: 2,
  checkBox: 7,
  checkMenuItem: 8,
  columnHeader: 10,
  comboBox: 11,
  dial: 15,
  dialog: 16,
  fileChooser: 19,
  filler: 20,
  frame: 23,
  icon: 26,
  image: 27,
  label: 29,
  layeredPane: 30,
  list: 31,
  listItem: 32,
  menu: 33,
  menuBar: 34,
  menuItem: 35,
  pageTab: 37,
  pageTabList: 38,
  panel: 39,
  passwordText: 40,
  popupMenu: 41,
  pushButton: 43,
  radioButton: 44,
  radioMenuItem: 45,
  rowHeader: 47,
  scrollBar: 48,
  scrollPane: 49,
  separator: 50,
  slider: 51,
  spinButton: 52,
  statusBar: 54,
  table: 55,
  tableCell: 56,
  tableColumnHeader: 57,
  terminal: 60,
  text: 61,
  toggleButton: 62,
  toolBar: 63,
  toolTip: 64,
  tree: 65,
  treeTable: 66,
  window: 69,
  paragraph: 73,
  entry: 79,
  caption: 81,
  heading: 83,
  section: 85,
  form: 87,
  link: 88,
  tableRow: 90,
  treeItem: 91,
  documentText: 94,
  documentWeb: 95,
  listBox: 98,
  grouping: 99,
  landmark: 110,
  static: 116,
  pushButtonMenu: 129,
  switch: 130,
};
export type Kind = keyof typeof KINDS | 'other';

const KIND_OF = new Map(Object.entries(KINDS).map(([kind, number]) => [number, kind as Kind]));

export const kindOf = (number: number): Kind => KIND_OF.get(number) ?? 'other';

const KINDS_BY_ROLE: [Role, Kind[]][] = [
  ['button', ['pushButton', 'pushButtonMenu', 'toggleButton']],
  ['link', ['link']],
  ['checkbox', ['checkBox']],
  ['radio', ['radioButton']],
  ['switch', ['switch']],
  ['textbox', ['text', 'entry', 'passwordText', 'terminal']],
  ['combobox', ['comboBox']],
  ['listbox', ['listBox']],
  ['slider', ['slider', 'dial']],
  ['spinbutton', ['spinButton']],
  ['tab', ['pageTab']],
  ['menuitem', ['menuItem', 'checkMenuItem', 'radioMenuItem']],
  ['treeitem', ['treeItem']],
  ['columnheader', ['columnHeader', 'tableColumnHeader']],
  ['cell', ['tableCell', 'rowHeader']],
  ['text', ['label', 'static', 'caption', 'paragraph', 'section', 'statusBar']],
  ['heading', ['heading']],
  ['image', ['image', 'icon']],
  ['dialog', ['dialog']],
  ['menu', ['menu', 'popupMenu']],
  ['table', ['table', 'treeTable']],
  ['list', ['list', 'tree']],
  ['row', ['tableRow', 'listItem']],
  ['group', ['toolBar', 'menuBar', 'form', 'landmark', 'documentWeb']],
];
const ROLE_OF = new Map(
  KINDS_BY_ROLE.flatMap(([role, kinds]) => kinds.map((kind) => [kind, role] as const)),
);

export const roleOf = (kind: Kind): Role | undefined => ROLE_OF.get(kind);

/** Bit numbers in AtspiStateType. */
const STATES = {
  active: 1,
  busy: 3,
  checked: 4,
  editable: 7,
  enabled: 8,
  expandable: 9,
  expanded: 10,
  focusable: 11,
  focused: 12,
  modal: 16,
  multiLine: 17,
  pressed: 20,
  selectable: 22,
  selected: 23,
  sensitive: 24,
  showing: 25,
  vertical: 29,
  visible: 30,
  managesDescendants: 31,
  indeterminate: 32,
  isDefault: 39,
  checkable: 41,
  readOnly: 43,
};
export type Is = (state: keyof typeof STATES) => boolean;

export const statesOf =
  (words: number[]): Is =>
  (state) =>
    (((words[STATES[state] >> 5] ?? 0) >>> (STATES[state] & 31)) & 1) === 1;

export const LABELLED_BY = 2;
export const COORDINATES = { screen: 0, window: 1 };
export const SCROLL_ANYWHERE = 6;
