import { isOwnScreen, NOT_FOR_AGENTS } from '#contract';
import type { EventOf, TaskEvent } from '#vocabulary';
import { type Arguments, end } from './transitions.ts';

export const NO_APPROVAL = 'An agent cannot approve an action. Ask the user to say “confirm”.';

export const agentApproves = {
  guard: ({ context }: Arguments<EventOf<'approval.granted'>>) => context.utterance.agent === true,
  ...end<EventOf<'approval.granted'>>('refused', NO_APPROVAL),
};

export const agentTrespasses = {
  guard: ({ context: { utterance, current } }: Arguments<TaskEvent>) =>
    utterance.agent === true && current !== undefined && isOwnScreen(current.before),
  ...end('refused', NOT_FOR_AGENTS),
};
