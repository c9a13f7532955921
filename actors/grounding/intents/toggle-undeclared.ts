import type { Control } from '#vocabulary';
import { quote } from '../fields/text.ts';
import { find, leaders } from '../finding/find.ts';
import { settle } from '../finding/locate.ts';
import { clickOn, isConsequential } from '../moves.ts';
import { FIT, make, type Outcome, satisfied } from '../outcome.ts';
import { onLineWith } from '../scene/record.ts';
import { isOperable, isText } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';

/** In pixels: the widest that a switch is drawn. */
const WIDEST = 70;

/** A switch that does not say that it is one, nor whether it is on: a tool's button, or a drawing. */
export function toggleUndeclared(
  words: string,
  on: boolean | undefined,
  situation: Situation,
): Outcome | undefined {
  const { scene, step } = situation;
  const isSwitching = /^(turn|switch|toggle|enable|disable)\b/i.test(step.said);
  if (!isSwitching && !/^(un)?(tick|check)\b/i.test(step.said)) return undefined;
  const suits = (control: Control): number => {
    const isPressed = control.role === 'clickable' || (isSwitching && control.role === 'button');
    return isPressed
      ? Number(!isConsequential(control, scene))
      : Number(control.role === 'text') * 0.9;
  };
  const query = { words, suits, noun: 'switch' };
  const guesses = leaders(find(situation, query)).flatMap((match) => {
    const control = isText(match.control) ? drawingBy(match.control, scene) : match.control;
    const guessed = on !== undefined || control !== match.control;
    return match.named && control ? [{ ...match, control, score: FIT.fallback, guessed }] : [];
  });
  if (guesses.length === 0) return undefined;
  return settle(situation, query, guesses, (button) =>
    button.selected && on
      ? satisfied(`${scene.nameOf(button)} is already on.`, button)
      : make({
          purpose: 'finish',
          action: clickOn(button, scene),
          expect: { kind: 'reaction', id: button.id },
          summary: `click ${scene.labelsOf(button).length > 0 ? scene.nameOf(button) : `the switch by ${quote(words)}`}`,
        }),
  );
}

/** The only small thing to press on a text's line. */
function drawingBy(text: Control, scene: Scene): Control | undefined {
  const [only, another] = onLineWith(text, scene).filter(isOperable);
  const isDrawing =
    only &&
    /^(clickable|button)$/.test(only.role) &&
    only.box[2] < WIDEST &&
    /^(on|off|yes|no|)$/i.test(only.name);
  return isDrawing && !another && !isConsequential(only, scene) ? only : undefined;
}
