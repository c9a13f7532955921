import { wordsOf } from '#contract';
import type { Control, IntentOf } from '#vocabulary';
import { enter } from '../fields/enter.ts';
import { find } from '../finding/find.ts';
import { settle } from '../finding/locate.ts';
import { actsOf } from '../language/acts.ts';
import { isConsequential } from '../moves.ts';
import { FIT, type Outcome } from '../outcome.ts';
import { gapBetween, inSameColumn, leastBy, onSameLine } from '../scene/geometry.ts';
import { isChoice, isField, isReachable, isText } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';

/** In pixels: how far a widget may be from its caption. */
const REACH = { beside: 600, below: 32 };
/** In pixels. What is narrower is an icon, and shows no choice. */
const NARROWEST = 60;
/** With no verb, more words than this are no option. */
const LONGEST_IMPLIED = 3;

/** A field that does not say that it is one: what is drawn at its caption is pressed, to see what comes up. */
export function setUndeclared(intent: IntentOf<'set'>, situation: Situation): Outcome | undefined {
  const { target = '', verb } = intent;
  const { scene } = situation;
  if (verb === 'type' || verb === 'guess' || verb === 'remove') return undefined;
  if (verb === 'imply' && intent.value.split(' ').length > LONGEST_IMPLIED) return undefined;
  const suits = (control: Control): number =>
    Number(isReachable(control) && (isText(control) || mayOpen(control, scene)));
  const query = { words: target, suits, noun: 'field', unplaced: true };
  const name = wordsOf(target.replace(/^(the|my) /i, '')).join(' ');
  const faces = find(situation, query).flatMap((match) => {
    // A wide button that reads "Payment  Card" is its own caption.
    const showsChoice =
      !isText(match.control) && wordsOf(match.control.name).join(' ').startsWith(`${name} `);
    const face = showsChoice ? match.control : match.named && faceAt(match.control, scene);
    const isLikely =
      face && (verb !== 'imply' || (face.role === 'clickable' && face !== match.control));
    return isLikely ? [{ ...match, control: face, score: FIT.meaning + 0.022, guessed: true }] : [];
  });
  const once = [...new Map(faces.map((match) => [match.control, match])).values()];
  if (once.length === 0) return undefined;
  return settle(situation, query, once, (field) => enter({ ...intent, field, situation }));
}

/** A button that is called by a verb does something else than open. */
const mayOpen = (control: Control, scene: Scene): boolean =>
  (/^(button|clickable)$/.test(control.role) ||
    (control.role === 'link' && /#$|^javascript:/.test(control.url ?? ''))) &&
  control.checked === undefined &&
  !control.submits &&
  actsOf(wordsOf(control.name)[0]).length === 0 &&
  !isConsequential(control, scene);

/** The one thing that stands beside or under a caption. */
function faceAt(caption: Control, scene: Scene): Control | undefined {
  const distance = ({ box }: Control): number => {
    const [across, down] = gapBetween(caption.box, box);
    if (onSameLine(caption.box, box))
      return box[0] > caption.box[0] && across < REACH.beside ? across / 10 : Infinity;
    const isBelow = box[1] > caption.box[1] && down < REACH.below && inSameColumn(caption.box, box);
    return isBelow ? down + 10 : Infinity;
  };
  const near = scene.controls.filter(
    (each) =>
      each !== caption &&
      isReachable(each) &&
      !scene.ancestors(caption).includes(each) &&
      (isField(each) || isChoice(each) || /^(button|clickable|link)$/.test(each.role)),
  );
  const face = caption.role === 'button' ? caption : (leastBy(near, distance) ?? caption);
  // One of a line of like buttons is an option already, and pressing it would choose it.
  const hasFellow = (one: Control): boolean =>
    near.some(
      (each) =>
        each !== one &&
        each.role === one.role &&
        each.name !== '' &&
        onSameLine(each.box, one.box) &&
        Math.abs(gapBetween(each.box, one.box)[0]) < 12,
    );
  const isTitle = scene.byId(caption.parent)?.name === caption.name && face === caption;
  const isOthers = face.parent !== caption.parent && scene.byId(face.parent)?.name === face.name;
  return face.box[2] >= NARROWEST &&
    mayOpen(face, scene) &&
    !hasFellow(face) &&
    !isTitle &&
    !isOthers
    ? face
    : undefined;
}
