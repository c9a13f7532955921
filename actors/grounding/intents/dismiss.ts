import type { Control, IntentOf } from '#vocabulary';
import { find } from '../finding/find.ts';
import { settle } from '../finding/locate.ts';
import { clickOn } from '../moves.ts';
import { absent, type Decision, make, type Outcome, outcome } from '../outcome.ts';
import { isLayer, isPressable, isReachable } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import { escaping } from '../search/approach.ts';
import type { Situation } from '../situation.ts';

const LAYER_WORDS =
  /\b(it|this|that|the|here|dialog(ue)?|modal|pop ?-?up|popover|box|overlay|prompt|drawer|panel|menu|list|drop ?down|calendar|picker|form|thing|out|of)\b/gi;
const NOTICE_WORDS =
  /\b(banner|notice|notification|alert|message|toast|warning|tip|snackbar|window)\b/gi;
/** The ways out that agree to nothing, best first. */
const WAYS_OUT = [/^(close|dismiss|x|times|xmark)\b/, /^(cancel|not now|no thanks|maybe later)$/];

export function dismiss({ target }: IntentOf<'dismiss'>, situation: Situation): Outcome {
  const { scene } = situation;
  const name = target.replace(LAYER_WORDS, ' ').replace(NOTICE_WORDS, ' ').trim();
  const isOpened = (control: Control): boolean =>
    control.role !== 'listbox' || scene.controls.some(({ popup }) => popup === control.id);
  const layer = scene.controls.findLast(
    (control) => isLayer(control) && isReachable(control) && isOpened(control),
  );
  if (layer && !name) return outcome(1.05, closing(layer, scene));
  const isNamed =
    layer &&
    find(situation, {
      words: name,
      noun: 'dialog',
      suits: (control) =>
        Number(
          control === layer ||
            (scene.ancestors(control).includes(layer) && control.role === 'heading'),
        ),
    }).length > 0;
  if (isNamed) return outcome(0.9, closing(layer, scene));

  const suits = (control: Control): number => Number(isWayOut(control, WAYS_OUT[0]!, scene));
  const query = { words: `close ${name}`, noun: 'dialog or notice', suits };
  const found = settle(situation, query, find(situation, query), (button) =>
    make({
      purpose: 'finish',
      action: clickOn(button, scene),
      expect: { kind: 'gone', id: button.id },
      summary: `close ${name || 'the notice'}`,
    }),
  );
  return found.fit > 0
    ? { ...found, fit: Math.min(found.fit, 0.9) }
    : absent('Nothing like that is open.');
}

function isWayOut(control: Control, way: RegExp, scene: Scene): boolean {
  const labels =
    isPressable(control) && isReachable(control) && !control.disabled
      ? scene.labelsOf(control)
      : [];
  return labels.some(({ text }) => {
    const words = scene
      .terms(text)
      .map(({ word }) => word)
      .join(' ');
    // "Close account" is no way out.
    return (
      way.test(words) &&
      words
        .replace(way, '')
        .replace(LAYER_WORDS, '')
        .replace(NOTICE_WORDS, '')
        .replace(/\b(button|icon)\b/, '')
        .trim() === ''
    );
  });
}

function closing(layer: Control, scene: Scene): Decision {
  const inside =
    layer.role === 'dialog'
      ? scene.descendants(layer).filter((control) => !scene.rowOf(control))
      : [];
  const [button] = WAYS_OUT.flatMap((way) =>
    inside.filter((control) => !control.obstacle && isWayOut(control, way, scene)),
  );
  const move = escaping(layer, 'finish', scene);
  return make(button ? { ...move, action: clickOn(button, scene) } : move);
}
