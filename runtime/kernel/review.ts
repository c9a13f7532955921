import type { Move } from '#vocabulary';
import type { Progress } from './progress.ts';

/** Whether a move must wait for "confirm". Moves on the way to a target commit nothing. */
export function needsReview({ utterance, steps }: Progress, move: Move): boolean {
  if (move.purpose !== 'finish' || utterance.review === 'never') return false;
  if (JSON.stringify(steps[0]?.approved) === JSON.stringify(move.action)) return false;
  if (utterance.review === 'always') return true;
  return move.risk === 'inferred' || (move.risk === 'named' && utterance.handsFree);
}
