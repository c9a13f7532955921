import { readFile } from 'node:fs/promises';
import type { Box } from '#vocabulary';
import { centreOf } from '../../surface/boxes.ts';
import type { Label } from '../label.ts';
import { openModel } from '../model.ts';
import { crop, grown, type Picture, planesOf, resize } from '../picture.ts';
import { remembering } from '../remembering.ts';
import { ICONS } from './catalogue.ts';

/** The model was trained at the larger size. The smaller takes a third of the time, and sifts. */
const SIDE = { glance: 128, look: 224 };
/** SigLIP's learned `logit_scale`, exponentiated. */
const SHARPNESS = 117.3;
const CHANCE = { worthALook: 0.01, possible: 0.3, sure: 0.7 };
/** Something that is in no entry of the catalogue is still nearest to one, but not this near. */
const SIMILAR = { possible: 0.085, sure: 0.1 };
/** The model can hardly tell a picture from its mirror image. */
const SIDED = /left|right|undo|redo|forward|rewind|next|previous/;

/** The label of a shape, if it shows one of these entries of the catalogue. */
export type IconReader = (
  picture: Picture,
  shape: Box,
  kinds: number[],
) => Promise<Label | undefined>;

export async function loadIconReader(graph: string, folder: string): Promise<IconReader> {
  const model = await openModel(await readFile(graph), folder);
  const similaritiesOf = remembering(2000, async (icon, side) =>
    model(...planesOf(await resize(icon, side, side), 'rgb')),
  );

  async function likeliest(icon: Picture, side: number, kinds: number[]) {
    const similarities = await similaritiesOf(icon, side);
    const odds = similarities.map((similarity) => Math.exp(SHARPNESS * similarity));
    const kind = kinds.reduce((best, next) => (odds[next]! > odds[best]! ? next : best));
    const chance = odds[kind]! / odds.reduce((sum, each) => sum + each);
    return { kind, chance, similarity: similarities[kind]! };
  }

  return async (picture, box, kinds) => {
    const side = 1.3 * Math.max(box[2], box[3]);
    const icon = crop(picture, grown(box, (side - box[2]) / 2, (side - box[3]) / 2));
    if ((await likeliest(icon, SIDE.glance, kinds)).chance < CHANCE.worthALook) return undefined;
    const { kind, chance, similarity } = await likeliest(icon, SIDE.look, kinds);
    if (chance < CHANCE.possible || similarity < SIMILAR.possible) return undefined;
    const [name, ...hints] = ICONS[kind] as [string, ...string[]];
    const unsure = chance < CHANCE.sure || similarity < SIMILAR.sure || SIDED.test(name);
    return { kind: 'icon', words: [{ text: name, at: centreOf(box) }], hints, box, unsure };
  };
}
