import { LONGEST_NAME } from '#contract';
import type { Action, Box, Control } from '#vocabulary';
import { Refusal } from '../refusal.ts';
import type { ScriptDialog } from './devtools.ts';
import type { Hand } from './hand.ts';

/** Chrome draws the dialog outside the page, so these boxes give only an order. */
const line = (number: number): Box => [0, number * 40, 400, 40];

/** A script's dialog as controls, so that it can be answered like any other. */
export function dialogControls(page: Control, { type, message, text }: ScriptDialog): Control[] {
  const leaving = type === 'beforeunload';
  const name = leaving ? 'Leave site? Changes may not be saved.' : message.slice(0, LONGEST_NAME);
  const parent = 'dialog';
  const field = { value: text, editable: true, focused: true };
  const parts: (Control | false)[] = [
    page,
    { id: parent, parent: page.id, role: 'dialog', name, box: [0, 0, 400, 160] },
    { id: 'message', parent, role: 'text', name, box: line(0) },
    type === 'prompt' && { id: 'text', parent, role: 'textbox', name, box: line(1), ...field },
    type !== 'alert' && { id: 'cancel', parent, role: 'button', name: 'Cancel', box: line(2) },
    {
      id: 'ok',
      parent,
      role: 'button',
      name: leaving ? 'Leave' : 'OK',
      box: line(3),
      submits: true,
    },
  ];
  return parts.filter((part) => part !== false);
}

export async function answerDialog(
  hand: Hand,
  dialog: ScriptDialog,
  action: Action,
): Promise<void> {
  const answer = (accept: boolean): Promise<void> =>
    hand.input(['Page.handleJavaScriptDialog', { accept, promptText: dialog.text }]);
  const id = 'target' in action ? action.target?.id : undefined;
  const key = action.kind === 'press' && action.chords.length === 1 && action.chords[0]?.key;

  if (action.kind === 'click' && (id === 'ok' || id === 'cancel')) return answer(id === 'ok');
  if (key === 'Enter' || key === 'Escape') return answer(key === 'Enter' && id !== 'cancel');
  if (action.kind === 'fill' && id === 'text') return void (dialog.text = action.text);
  if (action.kind === 'edit' && id === 'text') {
    const [start, end] = action.range ?? [dialog.text.length, dialog.text.length];
    return void (dialog.text = dialog.text.slice(0, start) + action.text + dialog.text.slice(end));
  }
  throw new Refusal('The page is waiting for an answer to its dialog.');
}
