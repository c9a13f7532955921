import { wordsOf } from '#contract';
import type { Box } from '#vocabulary';
import { isEmpty, overlap } from '../surface/boxes.ts';
import { ICONS } from './icons/catalogue.ts';
import { findShapes } from './icons/find-shapes.ts';
import type { IconReader } from './icons/load-icon-reader.ts';
import { type Label, nameOf } from './label.ts';
import type { Picture } from './picture.ts';
import type { TextReader } from './text/load-text-reader.ts';
import { joinWrapped } from './text/wrap.ts';

/** Each costs a run of a model. */
const MOST = { lines: 400, shapes: 60 };

export interface Readers {
  text: TextReader;
  icons(): Promise<IconReader>;
}

interface Brief {
  density: number;
  /** What was said. */
  words: string[];
  icons: boolean;
  /** The tree has already named what is there. */
  isDescribed(box: Box): boolean;
}

/** All the text in a picture, and the icons that the words call for and the text does not answer. */
export async function survey(picture: Picture, brief: Brief, readers: Readers): Promise<Label[]> {
  const { density, words, isDescribed } = brief;
  const boxes = await readers.text.find(picture, density);
  const undescribed = boxes.filter((box) => !isDescribed(box));
  const lines = await readUpTo(MOST.lines, undescribed, (box) => readers.text.read(picture, box));
  const labels = joinWrapped(lines);
  const kinds = iconsMeant(words, labels);
  if (!brief.icons || kinds.length === 0) return labels;

  const readIcon = await readers.icons();
  // The recogniser takes many an icon for a letter or two.
  const writing = lines.filter((line) => /[\p{L}\p{N}]{3}/u.test(nameOf(line)));
  const text = [...writing.map(({ box }) => box), ...boxes.filter(isDescribed)];
  const shapes = findShapes(picture, density, text).filter((shape) => !isDescribed(shape));
  const icons = await readUpTo(MOST.shapes, shapes, (shape) => readIcon(picture, shape, kinds));
  const isIcon = ({ box }: Label): boolean =>
    icons.some((icon) => !isEmpty(overlap(icon.box, box)));
  return [...labels.filter((label) => !isIcon(label)), ...icons];
}

/** If some boxes are left unread, any label may have a twin among them, so none is sure. */
async function readUpTo(
  most: number,
  boxes: Box[],
  read: (box: Box) => Promise<Label | undefined>,
): Promise<Label[]> {
  const labels: Label[] = [];
  for (const box of boxes.slice(0, most)) {
    const label = await read(box);
    if (label) labels.push({ ...label, unsure: label.unsure || boxes.length > most });
  }
  return labels;
}

function iconsMeant(words: string[], labels: Label[]): number[] {
  const isSaid = (name: string): boolean => wordsOf(name).every((word) => words.includes(word));
  const isWritten = labels.map(nameOf).some((name) => /\p{L}{3}/u.test(name) && isSaid(name));
  if (isWritten && !words.includes('icon')) return [];
  return ICONS.flatMap((names, kind) => (names.some(isSaid) ? [kind] : []));
}
