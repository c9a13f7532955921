import { consulting, learning, pursuit, services } from '#contract';
import type { Memory, TaskEvent } from '#vocabulary';
import type { Gate } from '../../actors/executor/index.ts';
import type { Bus } from '../bus/bus.ts';
import { GOAL_MS } from './pursuing.ts';
import type { ActorRequest } from './request.ts';

/** Longer than each Surface's own deadlines, whose messages say more. */
const DEADLINES_MS: Record<ActorRequest['to'], number> = {
  look: 10_000,
  plan: 5_000,
  ground: 10_000,
  act: 20_000,
  verify: 20_000,
  consult: 180_000,
  choose: GOAL_MS,
  recall: 60_000,
  teach: 5_000,
};

/** Its models may have to load first. */
const PIXELS_MS = 60_000;

const readsPixels = (request: ActorRequest): boolean =>
  request.to === 'look' && request.body.reach === 'pixels';

const KERNEL_EVENTS = /^(utterance|task|history)\.|^action\.intended$|^approval\.requested$/;

interface Line {
  task: string;
  bus: Bus;
  gate: Gate;
  memory: Memory;
  stop: AbortSignal;
  /** In place of the request's own deadline. */
  withinMs?: number;
}

/** Asks an actor, once. Whatever happens comes back as events; a late answer is never read. */
export async function dispatch(request: ActorRequest, line: Line): Promise<TaskEvent[]> {
  const asking = new AbortController();
  const giveUp = (): void => asking.abort();
  const usualMs = readsPixels(request) ? PIXELS_MS : DEADLINES_MS[request.to];
  const timer = setTimeout(giveUp, line.withinMs ?? usualMs);
  // Not AbortSignal.any: it leaves a reference on `stop`, which lives for thousands of requests.
  line.stop.addEventListener('abort', giveUp);
  try {
    const answer = await ask(request, line, asking.signal);
    if (isProper(answer)) return answer;
    throw new Error(`The answer to "${request.to}" makes no sense.`);
  } catch (error) {
    // The order may still be on the wire, and must not be carried out when it arrives.
    if (request.to === 'act') line.gate.close();
    if (request.to === 'consult') withdraw(consulting.withdraw, line);
    if (request.to === 'choose') withdraw(pursuit.withdraw, line);
    if (line.stop.aborted) return [{ type: 'stop.requested' }];
    if (asking.signal.aborted) return [{ type: 'deadline.expired' }];
    return [{ type: 'actor.failed', reason: (error as Error).message }];
  } finally {
    clearTimeout(timer);
    line.stop.removeEventListener('abort', giveUp);
  }
}

/** If this is lost too, the work runs to its end and nobody reads it. */
function withdraw(service: typeof consulting.withdraw, { bus, task }: Line): void {
  void Promise.allSettled([bus.ask(service, { task }, AbortSignal.timeout(1000))]);
}

/** An actor reports what it found. Only the kernel may say what a task does. */
const isProper = (answer: TaskEvent[]): boolean =>
  answer.length > 0 && !answer.some(({ type }) => KERNEL_EVENTS.test(type));

function ask(request: ActorRequest, line: Line, signal: AbortSignal): Promise<TaskEvent[]> {
  const { bus, gate, memory, task } = line;
  switch (request.to) {
    case 'look':
      return bus.ask(services.look, request.body, signal);
    case 'plan':
      return bus.ask(services.plan, { ...request.body, memory }, signal);
    case 'ground':
      return bus.ask(services.ground, request.body, signal);
    case 'act':
      return bus.ask(services.act, { permit: gate.issue(), order: request.body }, signal);
    case 'verify':
      return bus.ask(services.verify, request.body, signal);
    case 'recall':
      return bus.ask(learning.recall, request.body, signal);
    case 'teach':
      return bus.ask(learning.teach, { ...request.body, task }, signal);
    case 'choose':
      return bus.ask(pursuit.choose, { ...request.body, task }, signal);
    case 'consult':
      return bus.ask(consulting.consult, { ...request.body, task }, signal);
  }
}
