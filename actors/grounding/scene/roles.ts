import type { Control, Role } from '#vocabulary';

const oneOf =
  (...roles: Role[]) =>
  ({ role }: Control): boolean =>
    roles.includes(role);

export const isField = oneOf('textbox', 'combobox', 'listbox', 'slider', 'spinbutton');
export const isChoice = oneOf('checkbox', 'radio', 'switch');
export const isPressable = oneOf(
  'button',
  'link',
  'tab',
  'menuitem',
  'treeitem',
  'option',
  'clickable',
);
export const isText = oneOf('text', 'heading');
export const isLayer = oneOf('dialog', 'menu', 'listbox');
export const isContainer = oneOf('page', 'dialog', 'menu', 'table', 'list', 'row', 'group');

export const isOperable = (control: Control): boolean =>
  isField(control) || isChoice(control) || isPressable(control);

export const isShown = ({ obstacle }: Control): boolean => obstacle !== 'closed';

export const isReachable = ({ obstacle }: Control): boolean =>
  obstacle !== 'closed' && obstacle !== 'modal';

/** "Mark as" and "Sort by" are the first half of what their menus offer. */
export const isUnfinished = (control: Control): boolean =>
  isPressable(control) &&
  /^(mark|sort|group|move|filter|label|assign|view) (as|by|to)\W*$/i.test(control.name);
