import type { Window } from '#vocabulary';
import type { Reading, Widget } from './widget.ts';

/** A window that describes nothing still takes keys. It may be a shell, so it counts as one. */
export function opaque({ id, title, box }: Window): Reading {
  const blank = { box, children: [], can: {} };
  const keys: Widget = {
    ...blank,
    key: `${id}#keys`,
    role: 'textbox',
    name: '',
    editable: true,
    focused: true,
    terminal: true,
  };
  return {
    root: { ...blank, key: id, role: 'page', name: title, children: [keys] },
    partial: false,
    unreadable: `“${title}” does not describe its controls. It can still be typed into.`,
  };
}
