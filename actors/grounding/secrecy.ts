import { SECRET, targetOf } from '#contract';
import type { TaskEvent } from '#vocabulary';
import type { Situation } from './situation.ts';

/** Whether the step's words may hold a secret, even if it went nowhere. */
export function isSecret(decision: TaskEvent, { step, scene }: Situation): boolean {
  const kinds = new Set(
    step.readings
      .filter(
        (intent) =>
          !('verb' in intent) ||
          intent.verb !== 'imply' ||
          SECRET.test(intent.target ?? '') ||
          decision.type === 'target.resolved',
      )
      .map(({ kind }) => kind),
  );
  if (decision.type === 'target.resolved') {
    const { action } = decision.move;
    if (action.kind === 'press')
      return scene.focused?.secure === true && action.chords.some(({ key }) => key.length === 1);
    if (action.kind === 'fill' || action.kind === 'edit')
      return scene.byId(targetOf(action)?.id)?.secure === true && action.text !== '';
    if (decision.move.purpose === 'finish') return false;
  }
  const candidates = 'candidates' in decision ? decision.candidates : [];
  const mayBeForIt =
    scene.focused?.secure === true || candidates.some(({ id }) => scene.byId(id)?.secure);
  return (
    (scene.focused?.secure === true && decision.type === 'target.missing') ||
    ((kinds.has('set') || kinds.has('type')) && (mayBeForIt || SECRET.test(step.said)))
  );
}
