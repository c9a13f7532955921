import type { Control, Observation, Role } from '#vocabulary';

/** A command that the screen invites. One that is not `complete` waits for its value. */
export interface Suggestion {
  text: string;
  role: Role;
  complete: boolean;
}

const MOST_SUGGESTIONS = 200;
const LONGEST_NAME = 60;

export function suggestionsFor({ controls }: Observation): Suggestion[] {
  const usable = controls.filter(
    ({ name, disabled, secure, obstacle }) =>
      name &&
      name.length <= LONGEST_NAME &&
      !disabled &&
      !secure &&
      obstacle !== 'modal' &&
      obstacle !== 'closed',
  );
  const inViewFirst = usable.toSorted((a, b) => Number(!!a.obstacle) - Number(!!b.obstacle));
  const byText = new Map(inViewFirst.flatMap(suggest).map((each) => [each.text, each]));
  return [...byText.values()].slice(0, MOST_SUGGESTIONS);
}

function suggest({ role, name, checked }: Control): Suggestion[] {
  // In quotes, a page's words can only ever be a name, and never a second command.
  const quoted = `“${name.replaceAll(/["“”]/g, '')}”`;
  if (/^(textbox|combobox|listbox|slider|spinbutton)$/.test(role)) {
    return [{ text: `set ${quoted} to `, role, complete: false }];
  }
  if (role === 'checkbox' || role === 'switch') {
    return [{ text: `turn ${checked ? 'off' : 'on'} ${quoted}`, role, complete: true }];
  }
  const isPressed = /^(button|link|tab|menuitem|radio|treeitem|clickable)$/.test(role);
  return isPressed ? [{ text: `click ${quoted}`, role, complete: true }] : [];
}
