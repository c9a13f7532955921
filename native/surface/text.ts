import type { ActionOf, Chord, Control, TextRange, TextStyle } from '#vocabulary';
import type { Attempt } from './attempt.ts';
import { chord, focus, press } from './keyboard.ts';
import { replaceParagraphs } from './paragraphs.ts';
import { Refusal } from './refusal.ts';

const SELECT_MS = 1500;
/** Delete drops what autocomplete has added, and Enter keeps the rest. */
const LEAVE_CELL = [chord('Delete'), chord('Enter')];
const STYLE_KEYS: Partial<Record<TextStyle, string>> = { bold: 'b', italic: 'i', underline: 'u' };

export async function fill(attempt: Attempt, action: ActionOf<'fill'>): Promise<void> {
  const { control, widget } = await focusField(attempt, action);
  const text = fitted(action.text, control);
  const { setText, replace } = widget.can;
  if (setText) {
    // Some apps notice new text only with a key, and leave the caret before it.
    const isLine = control.role === 'textbox' && !control.multiline;
    const input = isLine && attempt.hasInput ? await attempt.input() : undefined;
    await attempt.send(() => setText(text));
    return input && attempt.send(() => input.press(chord('End')));
  }
  const { value } = control;
  if (replace && value !== undefined) return attempt.send(() => replace([0, value.length], text));
  if (control.terminal) throw new Refusal('What a terminal shows cannot be replaced.');

  // Typing replaces what a cell holds, and only leaving the cell keeps or reports it.
  const inCell = control.role === 'cell';
  const keys = text ? keysFor(text) : [chord('Delete')];
  const chords = inCell
    ? [...keys, ...(text ? LEAVE_CELL : [chord('ArrowDown')])]
    : [chord('a', 'primary'), ...keys];
  await press(attempt, { chords });
}

export async function edit(attempt: Attempt, action: ActionOf<'edit'>): Promise<void> {
  const { control, widget, hadFocus } = await focusField(attempt, action);
  const text = fitted(action.text, control);
  // Many fields select all their text as they get the focus.
  const end = control.value?.length;
  const atEnd: TextRange | undefined = end === undefined ? undefined : [end, end];
  const range = action.range ?? (hadFocus ? control.selection : atEnd);
  const { replace } = widget.can;
  if (action.was !== undefined && (!range || control.value?.slice(...range) !== action.was)) {
    throw new Refusal('The text has changed.', true);
  }
  if (widget.paragraphed && range) return replaceParagraphs(attempt, action.target, range, text);
  if (replace && range) return attempt.send(() => replace(range, text));
  const deletes = !text && range && range[0] < range[1];
  const chords = deletes ? [chord('Delete')] : keysFor(text, widget.paragraphed);
  if (range && range.join() !== control.selection?.join()) {
    const { select: selectRange } = widget.can;
    await attempt.prepare(async () => selectRange?.(range));
    const selected = async (): Promise<boolean> =>
      (await attempt.recheck(action.target)).control.selection?.join() === range.join();
    if (!(await attempt.until(SELECT_MS, selected)))
      throw new Refusal('This app lets Sayso type only at the caret.');
  }
  await press(attempt, { chords });
}

export async function select(
  attempt: Attempt,
  { target, range }: Omit<ActionOf<'select'>, 'kind'>,
): Promise<void> {
  const { control, widget } = await focus(attempt, target);
  const { select: selectRange } = widget.can;
  if (!selectRange) throw new Refusal('This app does not let Sayso select text.');
  if (range[1] > (control.value?.length ?? 0)) throw new Refusal('The text has changed.', true);
  await attempt.send(() => selectRange(range));
}

export async function format(attempt: Attempt, action: ActionOf<'format'>): Promise<void> {
  const key = STYLE_KEYS[action.style];
  if (!key) throw new Refusal('Lists have no common shortcut: say the name of the app’s button.');
  // In a plain editor these keys do something else.
  const { control } = await attempt.recheck(action.target);
  if (control.format !== 'rich') {
    throw new Refusal('This field holds plain text.');
  }
  if (!control.focused || control.selection?.join() !== action.range.join()) {
    await select(attempt, action);
  }
  await press(attempt, { chords: [chord(key, 'primary')] });
}

async function focusField(attempt: Attempt, { target }: ActionOf<'fill' | 'edit'>) {
  const before = await attempt.recheck(target);
  const { editable, focused: hadFocus } = before.control;
  if (!editable) {
    throw new Refusal(`${target.name ? `“${target.name}”` : 'That'} does not take text.`);
  }
  return { ...(hadFocus ? before : await focus(attempt, target)), hadFocus };
}

const fitted = (text: string, { multiline }: Control): string =>
  text.replace(/\r\n?|\n/g, multiline ? '\n' : ' ').replaceAll('\0', '');

/** For what takes text only as keys. Enter alone could send it, and Tab would leave the field. */
function keysFor(text: string, paragraphed = false): Chord[] {
  if (/[^\P{Cc}\n]/u.test(text)) {
    throw new Refusal('Tabs and other control characters cannot be typed here.');
  }
  const lineBreak = paragraphed ? chord('Enter') : chord('Enter', 'shift');
  return Array.from(text, (key) => (key === '\n' ? lineBreak : chord(key)));
}
