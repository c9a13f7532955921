// The text that a window is there to show: an editor's document, or a mail app's message.
import type { Control, IntentOf } from '#vocabulary';
import { contentOf, read as readControl } from '../intents/questions.ts';
import { answer, FIT, type Outcome, outcome } from '../outcome.ts';
import { areaOf } from '../scene/geometry.ts';
import { isReachable } from '../scene/roles.ts';
import type { Scene } from '../scene/scene.ts';
import type { Situation } from '../situation.ts';

const LEAST_SHARE = 0.25;
const ANY_TEXT = /^(the|this|my) (letter|document|text|note|file|message|e-?mail|draft)$/i;

export const isMainText = (control: Control, { controls: [page] }: Scene): boolean =>
  control.multiline === true &&
  control.value !== undefined &&
  isReachable(control) &&
  areaOf(control.box) > LEAST_SHARE * (page ? areaOf(page.box) : 0);

export function read(intent: IntentOf<'read'>, situation: Situation): Outcome {
  const { scene } = situation;
  const [text, another] = scene.controls.filter((each) => isMainText(each, scene));
  return text && !another && ANY_TEXT.test(intent.target)
    ? outcome(FIT.certain, answer(contentOf({ ...text, selection: undefined }, scene)))
    : readControl(intent, situation);
}
