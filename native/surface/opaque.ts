import type { Window } from '#vocabulary';
import type { Reading, Widget } from './widget.ts';

/** Whatever in a window takes the keys, where the app does not say what that is. */
export const keysOf = ({ id, box }: Window): Widget => ({
  key: `${id}#keys`,
  role: 'textbox',
  name: '',
  box,
  editable: true,
  focused: true,
  children: [],
  can: {},
});

/** A window that describes nothing still takes keys. It may be a shell, so it counts as one. */
export function opaque(window: Window): Reading {
  const { id, title, box } = window;
  const children = [{ ...keysOf(window), terminal: true }];
  return {
    root: { key: id, role: 'page', name: title, box, children, can: {} },
    partial: false,
    unreadable: `“${title}” does not describe its controls. It can still be typed into.`,
  };
}
