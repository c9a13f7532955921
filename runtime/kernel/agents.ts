import { isOwnScreen, NOT_FOR_AGENTS } from '#contract';
import type { EventOf, TaskEvent } from '#vocabulary';
import { needsReview } from './review.ts';
import { type Arguments, end } from './transitions.ts';

const NO_APPROVAL = 'An agent cannot approve an action. Ask the user to say “confirm”.';

export const agentApproves = {
  guard: ({ context }: Arguments<EventOf<'approval.granted'>>) => context.utterance.agent === true,
  ...end<EventOf<'approval.granted'>>('refused', NO_APPROVAL),
};

export const agentTrespasses = {
  guard: ({ context: { utterance, current } }: Arguments<TaskEvent>) =>
    utterance.agent === true && current !== undefined && isOwnScreen(current.before),
  ...end('refused', NOT_FOR_AGENTS),
};

type Seen = EventOf<'surface.observed'>;

export const agentPeeks = {
  guard: ({ context, event }: Arguments<Seen>) =>
    context.utterance.agent === true && isOwnScreen(event.observation),
  ...end<Seen>('refused', NOT_FOR_AGENTS),
};

/** A second question would take the "confirm" that the user meant for the first. */
export const agentQueues = {
  guard: ({ context }: Arguments<TaskEvent>) =>
    context.reviewWaits === true && !!context.current && needsReview(context, context.current.move),
  ...end('refused', 'That needs approval, and the user has yet to answer an earlier request.'),
};
