import { LONGEST_NAME } from '#contract';

/** "Undo [Ctrl+Z]", "Next (F3)", "Save\tCtrl+S". */
const SHORTCUT =
  /\t.*| (?:Ctrl|Alt|Shift)\+\S+$| [([](?:(?:Ctrl|Alt|Shift|Super|Meta)\+\S+|F\d{1,2}|Esc(?:ape)?)[)\]]$| \[\W\]$/;
/** Direction marks, and the placeholder that stands for an embedded object. */
const INVISIBLE = /[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufffc]/g;

/** A label as it would be said. */
export function cleanName(raw: string): string {
  return raw
    .slice(0, LONGEST_NAME * 4)
    .replace(INVISIBLE, '')
    .trim()
    .replace(SHORTCUT, '')
    .replace(/\s+/g, ' ')
    .slice(0, LONGEST_NAME)
    .trim()
    .toWellFormed();
}

/** Tooltips may be markup. */
export const cleanTooltip = (raw: string): string =>
  cleanName(raw.slice(0, LONGEST_NAME * 4).replace(/<\/?[a-z][^<>]*>/gi, ' '));
