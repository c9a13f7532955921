import type { PlanRequest } from '#contract';
import type { TaskEvent } from '#vocabulary';
import type { Labels } from '../parsing/labels.ts';
import type { Token } from '../parsing/tokens.ts';
import { expand, stepsOf } from './expand.ts';

/** The plan for words that use a phrase. It keeps those phrases, so it replays without their file. */
export function planPhrases(
  said: Token[],
  { memory: { phrases = [], it }, meant }: PlanRequest,
  labels: Labels,
): TaskEvent[] | undefined {
  const scope = { labels, phrases, depth: 0 };
  const understanding = meant ? stepsOf(meant, scope) : expand(said, scope);
  if (!understanding) return undefined;
  const recalled = { phrases };
  if ('declined' in understanding) {
    return [{ type: 'plan.declined', reason: understanding.declined, recalled }];
  }
  const { steps } = understanding;
  // The phrasebook has only just seen what is in front, so the first step needs no second look.
  delete steps[0]?.inFront;
  const refersBack = /\b(it|that|this)\b/i.test(steps[0]?.said ?? '');
  return [{ type: 'plan.proposed', steps, recalled: refersBack ? { ...recalled, it } : recalled }];
}
