import type { IntentOf } from '#vocabulary';
import { absent, FIT, make, type Outcome, outcome } from '../outcome.ts';
import type { Situation } from '../situation.ts';

function type({ text }: IntentOf<'type'>, { scene }: Situation): Outcome {
  const field = scene.focused;
  if (!field?.editable) return absent('No text field has the focus.');
  const { value = '', selection: [start, end] = [value.length, value.length] } = field;
  const spaced = /\S$/.test(value.slice(0, start)) ? ` ${text}` : text;
  const is = value.slice(0, start) + spaced + value.slice(end);
  return outcome(
    field.multiline ? FIT.fair : FIT.fallback,
    make({
      purpose: 'finish',
      action: { kind: 'edit', target: scene.targetOf(field), text: spaced },
      expect: field.secure
        ? { kind: 'nothing' }
        : { kind: 'text', id: field.id, is, loosely: false },
      summary: 'type the text',
    }),
  );
}

export const TEXT_GROUNDERS = { type };
