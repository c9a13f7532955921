import type { Control, Move, TextRange } from '#vocabulary';
import type { Situation } from '../situation.ts';

export const selecting = (
  field: Control,
  range: TextRange,
  summary: string,
  { scene }: Situation,
): Move => ({
  purpose: 'finish',
  action: { kind: 'select', target: scene.targetOf(field), range },
  expect: { kind: 'selection', id: field.id, is: range },
  summary,
  subject: field.id,
});
