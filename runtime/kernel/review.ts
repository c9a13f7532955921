import type { Move } from '#vocabulary';
import type { Progress } from './progress.ts';

/** Whether a move must wait for "confirm". Moves on the way to a target commit nothing. */
export function needsReview({ utterance, steps, trail }: Progress, move: Move): boolean {
  if ((move.purpose !== 'finish' && !move.commits) || utterance.review === 'never') return false;
  if (trail.some(({ commits }) => commits) && !move.risk) return false;
  if (JSON.stringify(steps[0]?.approved) === JSON.stringify(move.action)) return false;
  if (utterance.review === 'always') return true;
  return move.risk === 'named' ? utterance.handsFree : move.risk !== undefined;
}
