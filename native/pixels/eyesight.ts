import { LRUCache } from 'lru-cache';
import { LONGEST_NAME, type Photograph, wordsOf } from '#contract';
import type { Box, Control, Point } from '#vocabulary';
import { centreOf, isEmpty, overlap } from '../surface/boxes.ts';
import { type Label, nameOf } from './label.ts';
import { contrast, crop, develop, grown, type Picture } from './picture.ts';
import { type Readers, survey } from './survey.ts';
import { describes, isBesideDialog, isDisabled } from './tree.ts';

/** The pixels around a label are kept this long, in memory, to be compared before a click. */
const KEPT_MS = 60_000;
/** A pixel has changed if a colour moved this far. A few may: compression leaves specks. */
const [CHANGED, SPECKS] = [48, 4];

export interface View {
  photograph: Photograph;
  document: string;
  /** The controls in view that the page or app describes. */
  tree: Control[];
  words: string[];
  /** The user has allowed the icon model too. */
  icons: boolean;
}

/** What the pixel process offers the runtime. */
export interface Eyesight {
  /** What the tree leaves out, in reading order. */
  see(view: View): Promise<Control[]>;
  /** Where to click a control, if it still looks as it did. */
  aim(photograph: Photograph, id: string): Promise<Point | undefined>;
}

interface Sighting {
  document: string;
  control: Control;
  aim: Point;
  /** Where the photograph was taken. If the window has moved since, the aim is off. */
  frame: Box;
  /** The label and what is beside it, so that "Save" cannot become "Save all" unnoticed. */
  patch: Box;
  pixels: Picture;
}

export function createEyesight(readers: Readers): Eyesight {
  const sightings = new LRUCache<string, Sighting>({ max: 2000, ttl: KEPT_MS, ttlAutopurge: true });

  function idOf(document: string, name: string, box: Box): string {
    const known = sightings.find(
      (was) =>
        was.document === document &&
        was.control.name === name &&
        !isEmpty(overlap(was.control.box, [...centreOf(box), 1, 1])),
    );
    return known?.control.id ?? `px-${crypto.randomUUID().slice(0, 8)}`;
  }

  return {
    async see({ photograph, document, tree, words, icons }) {
      const picture = await develop(photograph);
      const [left, top, width] = photograph.box;
      const density = picture.width / width;
      const onScreen = ([x, y, across, down]: Box): Box =>
        [left + x / density, top + y / density, across / density, down / density].map(
          Math.round,
        ) as Box;
      const isDescribed = (box: Box): boolean => describes(tree, onScreen(box));
      const labels = await survey(picture, { density, words, icons, isDescribed }, readers);

      return labels.toSorted(inReadingOrder).map((label) => {
        const [name, box] = [nameOf(label).slice(0, LONGEST_NAME), onScreen(label.box)];
        const control: Control = {
          id: idOf(document, name, box),
          role: label.kind === 'icon' ? 'image' : 'clickable',
          name,
          hints: label.hints,
          box,
          disabled: isDisabled(tree, box) || undefined,
          unsure: label.unsure || isBesideDialog(tree, box) || undefined,
        };
        const aim = centreOf(onScreen([...placeOf(label, words), 0, 0]));
        const patch = grown(label.box, 12 * density, 0);
        const pixels = crop(picture, patch);
        sightings.set(control.id, { document, control, aim, frame: photograph.box, patch, pixels });
        return control;
      });
    },

    async aim(photograph, id) {
      const was = sightings.get(id);
      if (!was || was.frame.join() !== photograph.box.join()) return undefined;
      return areAlike(was.pixels, crop(await develop(photograph), was.patch)) ? was.aim : undefined;
    },
  };
}

function inReadingOrder({ box: a }: Label, { box: b }: Label): number {
  return Math.abs(a[1] - b[1]) > Math.min(a[3], b[3]) / 2 ? a[1] - b[1] : a[0] - b[0];
}

/** On the longest word that was said, since the rest of a line may belong to something else. */
function placeOf({ words }: Label, said: string[]): Point {
  const worth = ({ text }: Label['words'][number]): number =>
    wordsOf(text)
      .filter((word) => said.includes(word))
      .join('').length;
  return words.reduce((best, next) => (worth(next) > worth(best) ? next : best)).at;
}

function areAlike(was: Picture, now: Picture): boolean {
  if (was.width !== now.width || was.height !== now.height) return false;
  let changed = 0;
  for (let at = 0; at < was.width * was.height; at++) {
    if (contrast(was.data, at, now.data, at) > CHANGED) changed++;
  }
  return changed <= SPECKS;
}
