import { ASSENT, WEIGHTY } from '#contract';
import type { Action, Chord, Control, Observation } from '#vocabulary';

/** Whether input may commit the user to something. It is asked of input that they did not word. */
export function isWeighty(action: Action, screen: Observation | undefined): boolean {
  if (action.kind === 'click') return commits(action.target);
  if (action.kind !== 'press' || action.target) return false;
  const focused = screen?.controls.find((control) => control.focused);
  return action.chords.some((chord) => mayCommit(chord, focused));
}

const commits = ({ role, name }: Pick<Control, 'role' | 'name'>): boolean =>
  /^(button|menuitem|clickable)$/.test(role) &&
  !/^(cancel|got it)$/i.test(name) &&
  (WEIGHTY.test(name) || ASSENT.test(name));

function mayCommit({ key, modifiers }: Chord, focused: Control | undefined): boolean {
  const isShortcut = modifiers.some((modifier) => modifier !== 'shift');
  // Enter sends a chat's message, and Delete outside text removes what is selected.
  if (key === 'Enter')
    return (
      isShortcut || (focused?.editable ? focused.format !== 'search' : !focused || commits(focused))
    );
  if (key === 'Delete' || key === 'Backspace') return !focused?.editable;
  if (key === ' ') return focused !== undefined && commits(focused);
  return isShortcut && !/^([acflz]|Arrow\w+|Tab|Home|End)$/i.test(key);
}
