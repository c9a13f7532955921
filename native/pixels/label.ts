import type { Box, Point } from '#vocabulary';

/** Something that was made out in a picture, in the picture's own pixels. */
export interface Label {
  kind: 'text' | 'icon';
  /** An icon has one: its name. */
  words: { text: string; at: Point }[];
  /** What else an icon is called. */
  hints?: string[];
  box: Box;
  /** It may have been misread, or be only a part of something. */
  unsure: boolean;
}

export const nameOf = ({ words }: Label): string => words.map(({ text }) => text).join(' ');
