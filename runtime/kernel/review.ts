import type { Move, Step } from '#vocabulary';
import type { Progress } from './progress.ts';
import { isWeighty } from './weighty.ts';

export const CANCELLED = 'Cancelled. Nothing was done.';

/** Whether a move must wait for "confirm". Moves on the way to a target commit nothing. */
export function needsReview(
  { utterance, steps: [step], trail, goal, current }: Progress,
  move: Move,
): boolean {
  // To filter a list is to type over what its field holds.
  const typesOver = step?.warrant?.review && move.was && [...trail, move].find(isSearch) === move;
  if (move.purpose !== 'finish' && !move.commits && !typesOver) return false;
  if (JSON.stringify(step?.approved) === JSON.stringify(move.action)) return false;
  if (step?.via?.match === 'doubtful') return true;
  // Hands-free speech may not have been meant for Sayso, so it sets no goal going unasked.
  const isUnsure =
    step?.warrant?.review ||
    (utterance.handsFree && goal?.actions === trail.length && !step?.approved);
  if (isUnsure && !trail.some(({ commits }) => commits)) return true;
  // The setting is the user's trust in their own words, and no licence for an agent's or a model's.
  const isAgents = utterance.agent === true || step?.via?.source === 'agent' || !!step?.warrant;
  // A goal under way has its warrant. One that was learned has only its commands.
  const isUnvetted = !step?.warrant && (isAgents || step?.via?.source === 'goal');
  if (isUnvetted && isWeighty(move.action, current?.before)) return true;
  if (utterance.review === 'never' && !isAgents) return false;
  if (trail.some(({ commits }) => commits) && !move.risk) return false;
  if (utterance.review === 'always') return true;
  if (move.risk !== 'named') return move.risk !== undefined;
  return utterance.handsFree || isAgents || !isUsersOwn(step, move);
}

const isSearch = ({ purpose, action }: Move): boolean =>
  purpose === 'search' && action.kind === 'fill';

/** A phrase that stands for a control does not name it. A capability's own phrase names its call. */
const isUsersOwn = (step: Step | undefined, { action }: Move): boolean =>
  !step?.via || (action.kind === 'call' && step.via.match === 'exact');

export function questionOf({ utterance, steps: [step] }: Progress, { summary }: Move): string {
  if (utterance.agent) return `An agent wants to ${summary}. Only the user can say “confirm”.`;
  const { asked, replaces } = step?.warrant ?? {};
  const question = `Say “confirm” to ${summary}${replaces ? `, in place of “${replaces}”` : ''}.`;
  if (asked === false) return `The goal does not ask for this. ${question}`;
  const { match, title } = step?.via ?? {};
  const doubt = match === 'doubtful' && title ? `Did you mean “${title}”? ` : '';
  return doubt + question;
}

/** The steps as they will go on after "confirm", which also settles what the words meant. */
export const confirmed = ({ steps, current }: Progress): Step[] =>
  steps.map((step, index) => ({
    ...step,
    ...(index === 0 && { approved: current?.move.action }),
    ...(step.via?.match === 'doubtful' &&
      step.via.name === steps[0]?.via?.name && { via: { ...step.via, match: 'near' } }),
  }));
