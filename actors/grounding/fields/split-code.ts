import type { Control, IntentOf } from '#vocabulary';
import { find } from '../finding/find.ts';
import { settle } from '../finding/locate.ts';
import { inDigits, joinDigits } from '../language/numbers.ts';
import { type Outcome, refuse } from '../outcome.ts';
import { gapBetween, onSameLine } from '../scene/geometry.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';
import { enterParts } from './parts.ts';

const FEWEST_BOXES = 4;

const isSquare = ({ editable, box }: Control): boolean => !!editable && box[2] < box[3] * 2.2;

/** Lines of like boxes, each with room for one character. */
function codeLinesOn(scene: Scene): Control[][] {
  const lines: Control[][] = [];
  for (const box of scene.controls.filter(isSquare)) {
    const last = lines.at(-1)?.at(-1)?.box;
    const follows = last && onSameLine(last, box.box) && gapBetween(last, box.box)[0] < last[2];
    if (follows && !scene.rowOf(box)) lines.at(-1)?.push(box);
    else lines.push([box]);
  }
  return lines.filter(({ length }) => length >= FEWEST_BOXES);
}

/** A code that is entered one character to a box. */
export function setSplitCode(
  { target = 'code', value }: IntentOf<'set'>,
  situation: Situation,
): Outcome | undefined {
  const lines = codeLinesOn(situation.scene);
  if (lines.length === 0) return undefined;
  const characters = joinDigits(inDigits(value)).replace(/[\s,-]/g, '');
  if (!/^[a-z\d]{2,12}$/i.test(characters) || /[a-z]{3}/.test(characters)) return undefined;
  const lineOf = (box: Control): Control[] | undefined => lines.find(([first]) => first === box);
  const suits = (control: Control): number => Number(lineOf(control) !== undefined);
  const query = { words: `${target} field`, suits, noun: 'code', implied: true };
  const named = find(situation, query);
  // Such boxes are for a code, whatever they are called.
  const unnamed = /^(the |my )?(code|pin)$/i.test(target)
    ? lines.map(([first]) => ({ control: first!, score: 0.9, why: 'a code', named: false }))
    : [];
  const found = settle(situation, query, named.length > 0 ? named : unnamed, (first) => {
    const boxes = lineOf(first) ?? [];
    if (boxes.length !== characters.length) {
      return refuse(`The code has ${boxes.length} characters, not ${characters.length}.`);
    }
    const parts = boxes.map((field, at) => ({ field, value: characters[at]!.toUpperCase() }));
    return enterParts(parts, 'code', situation);
  });
  return found.fit > 0 ? { ...found, fit: Math.max(found.fit, 0.95) } : undefined;
}
