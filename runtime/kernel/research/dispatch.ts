import { researching } from '#contract';
import type { TaskEvent } from '#vocabulary';
import type { Bus } from '../../bus/bus.ts';
import type { ActorRequest } from './request.ts';

/** An actor reports what it found. Only the user and the kernel may say what a task does. */
const ANSWERS: Record<ActorRequest['to'], TaskEvent['type'][]> = {
  plan: ['research.planned'],
  step: ['step.observed', 'step.failed'],
  draft: ['report.drafted'],
};

interface Line {
  task: string;
  bus: Bus;
  signal: AbortSignal;
}

/** Asks the research actor, once. Whatever happens comes back as an event. */
export async function dispatch(request: ActorRequest, line: Line): Promise<TaskEvent> {
  try {
    const [answer] = await ask(request, line);
    if (answer && ANSWERS[request.to].includes(answer.type)) return answer;
    throw new Error(`The answer to "${request.to}" makes no sense.`);
  } catch (error) {
    if (line.signal.aborted) return { type: 'deadline.expired' };
    const reason = (error as Error).message;
    return request.to === 'step'
      ? { type: 'step.failed', failure: 'internal', reason }
      : { type: 'actor.failed', reason };
  }
}

function ask(request: ActorRequest, { task, bus, signal }: Line): Promise<TaskEvent[]> {
  switch (request.to) {
    case 'plan':
      return bus.ask(researching.plan, { ...request.body, task }, signal);
    case 'step':
      return bus.ask(researching.step, { ...request.body, task }, signal);
    case 'draft':
      return bus.ask(researching.draft, { ...request.body, task }, signal);
  }
}
