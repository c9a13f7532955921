import type { Control } from '#vocabulary';
import { quote } from '../fields/text.ts';
import type { Situation } from '../situation.ts';
import { exactly, type Piece, punctuate } from './punctuate.ts';

interface Wording {
  text: string;
  quoted: boolean;
}

/** What is to be written in a field for some words. Nothing if they are a break that it cannot take. */
export function pieceFor(
  { text, quoted }: Wording,
  field: Control,
  { spoken }: Situation,
): Piece | undefined {
  const paragraph = field.format === 'rich' ? '\n' : '\n\n';
  const piece = quoted || field.secure ? exactly(text) : punctuate(text, paragraph, spoken);
  if (!piece.text.includes('\n')) return piece;
  // In a terminal it would run the line.
  if (field.terminal || (!field.multiline && piece.text.trim() === '')) return undefined;
  return field.multiline ? piece : exactly(piece.text.trim().replace(/\s*\n\s*/g, ' '));
}

export const NO_LINE_BREAKS = 'This field takes no line breaks.';

/** Some text, as a message names it. */
export const shown = (text: string): string =>
  text.trim()
    ? quote(text.trim().replace(/\s+/g, ' '))
    : text.includes('\n')
      ? 'a line break'
      : 'a space';
