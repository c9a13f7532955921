import { setTimeout as sleep } from 'node:timers/promises';
import type { TextRange } from '#vocabulary';
import type { Verbs } from '../../surface/widget.ts';
import type { Ref } from './bus.ts';
import type { Reader } from './node.ts';

/** Longer texts are not read: they can be typed into at the caret, and no more. */
const LONGEST_TEXT = 150_000;
/** Firefox makes an edit in another process, and knows of it a moment later. */
const ECHO = { tries: 20, everyMs: 15 };

export interface Text {
  value: string;
  /** The caret or selection, if it has one. */
  selection?: TextRange;
  select: Verbs['select'];
  replace: Verbs['replace'];
}

/** Reads an object's text. Ranges in and out are UTF-16 offsets, whatever the toolkit counts in. */
export async function readText(reader: Reader, ref: Ref, focused: boolean) {
  const { bus } = reader;
  const count = (): Promise<number | undefined> => bus.get<number>(ref, 'Text.CharacterCount');
  const length = await count();
  if (length === undefined || length > LONGEST_TEXT) return undefined;
  const [padded = '', caret = -1, selections] = await Promise.all([
    length > 0 ? bus.call<string>(ref, 'Text.GetText', 'ii', 0, length) : '',
    focused ? bus.get<number>(ref, 'Text.CaretOffset') : undefined,
    focused ? bus.call<number>(ref, 'Text.GetNSelections') : undefined,
  ]);
  const selected = selections ? await bus.call<number[]>(ref, 'Text.GetSelection', 'i', 0) : [];

  // Firefox follows each astral character with a filler, so as to count in UTF-16.
  const value = padded.replace(/(?<=[\u{10000}-\u{10ffff}])\ufeff/gu, '');
  const inUnits = length === value.length;
  const theirs = (offset: number): number =>
    inUnits ? offset : Array.from(value.slice(0, offset)).length;
  const ours = (offset: number): number =>
    inUnits ? offset : [...value].slice(0, offset).join('').length;
  const [from = caret, to = caret] = selected ?? [];

  async function selectTheirs(start: number, end: number): Promise<void> {
    await bus.call(ref, 'Text.SetCaretOffset', 'i', end);
    if (start === end) return;
    if (await bus.call(ref, 'Text.AddSelection', 'ii', start, end)) return;
    await bus.call(ref, 'Text.SetSelection', 'iii', 0, start, end);
  }

  async function insert(at: number, text: string): Promise<number> {
    // The specification counts bytes here. Qt counts UTF-16 units, and pads the text to match.
    const size = reader.toolkit === 'qt' ? text.length : Buffer.byteLength(text);
    await bus.call(ref, 'EditableText.InsertText', 'isi', at, text, size);
    for (let tries = 0; tries < ECHO.tries; tries++) {
      const added = ((await count()) ?? 0) - (length ?? 0);
      if (added !== 0) return added;
      await sleep(ECHO.everyMs);
    }
    return 0;
  }

  const remove = (start: number, end: number): Promise<unknown> =>
    bus.call(ref, 'EditableText.DeleteText', 'ii', start, end);

  const text: Text = {
    value,
    select: ([start, end]) => selectTheirs(theirs(start), theirs(end)),
    // The new text goes in before the old comes out, so that no failure can lose any.
    async replace(range, replacement) {
      const [start, end] = [theirs(range[0]), theirs(range[1])];
      if (selections) await selectTheirs(end, end);
      const added = replacement ? await insert(end, replacement) : 0;
      if (added < [...replacement].length) return added > 0 && remove(end, end + added);
      if (end > start) await remove(start, end);
      return selectTheirs(start + added, start + added);
    },
  };
  if (from >= 0) text.selection = [ours(Math.min(from, to)), ours(Math.max(from, to))];
  return text;
}
