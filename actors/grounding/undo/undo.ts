import { changeMeant } from '#contract';
import type { Change, IntentOf } from '#vocabulary';
import { type Decision, FIT, make, type Outcome, outcome, refuse } from '../outcome.ts';
import { isReachable } from '../scene/roles.ts';
import type { Situation } from '../situation.ts';
import { undoChoice, undoScroll, undoState, undoValue } from './control.ts';
import { undoFrame } from './frame.ts';
import { undoStyle, undoText } from './text.ts';

/** Reverses the last change, if what it changed is still as Sayso left it. */
export function undo(intent: IntentOf<'undo'>, situation: Situation): Outcome {
  const { history, scene, step } = situation;
  const verb = intent.verb === 'redo' ? 'redo' : 'undo';
  const change = changeMeant(intent, history);
  if (!change || change.kind === 'final') {
    const reason = change
      ? `Sayso cannot ${verb} the last step, which was to ${change.summary}.`
      : `There is nothing to ${verb}.`;
    // An app's own Undo may know better, but an editor's would take back something else.
    const isEditing = scene.controls.some(({ multiline, editable }) => multiline && editable);
    const mayDefer = intent.verb !== 'scratch' && (!isEditing || !step.said.includes(' '));
    return outcome(mayDefer ? FIT.fallback : FIT.certain, refuse(reason));
  }

  const summary = `${verb} the step to ${change.summary}`;
  const decision =
    reversal({ ...change, summary }, situation) ??
    refuse(`Things have changed since the step to ${change.summary}, so it was left alone.`);
  return outcome(
    FIT.certain,
    decision.type === 'target.resolved' ? make({ ...decision.move, summary }) : decision,
  );
}

function reversal(
  change: Exclude<Change, { kind: 'final' }>,
  situation: Situation,
): Decision | undefined {
  if (!('id' in change)) return undoFrame(change, situation);
  const { scene, observation, trail } = situation;
  const control = observation.document === change.document ? scene.byId(change.id) : undefined;
  if (!control) return undefined;
  if (trail.length === 0 && (control.disabled || !isReachable(control)))
    return refuse(`${scene.nameOf(control)} is out of reach now.`);

  switch (change.kind) {
    case 'text':
      return undoText(change, control, situation);
    case 'style':
      return undoStyle(change, control, situation);
    case 'value':
      return undoValue(change, control, situation);
    case 'choice':
      return undoChoice(change, control, situation);
    case 'state':
      return undoState(change, control, situation);
    case 'scroll':
      return undoScroll(change, control, situation);
  }
}
