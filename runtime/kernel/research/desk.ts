import { type Observable, Subject } from 'rxjs';
import type { ResearchOrder } from '#contract';
import type { EventOf, TaskEvent } from '#vocabulary';
import type { Store } from '../../../journal/store.ts';
import type { Bus } from '../../bus/bus.ts';
import type { Log } from '../../log.ts';
import { openOn, resumeOn, type Stream } from '../stream.ts';
import { dispatch } from './dispatch.ts';
import { msLeft } from './dossier.ts';
import type { ActorRequest } from './request.ts';
import type { ResearchTask } from './statechart.ts';
import { EVENT_OF, offersOf, RESEARCH } from './task.ts';
import { outcomeOf, type ResearchLine, type ResearchView, standingOf, viewOf } from './view.ts';

/** Drives the research tasks, side by side with each other and with commands. */
export interface Desk {
  /** Resolves with the plan, before anything runs. */
  propose(request: Omit<EventOf<'research.requested'>, 'type'>): Promise<ResearchView>;
  /** Throws unless the statechart allows the order now, and `plan` is still the latest. */
  order(task: string, order: ResearchOrder, plan?: number): ResearchView;
  show(task: string): ResearchView;
  /** Newest first. */
  list(): ResearchLine[];
  /** Resolves once the task waits for the user, or has ended. */
  settled(task: string): Promise<ResearchView>;
  pauseAll(by: EventOf<'research.paused'>['by']): void;
  /**
   * For the actor: the signal that ends its work. It is given once for each request of the kernel's,
   * so a message on the bus can start nothing by itself.
   */
  redeem(task: string, receipt?: number): AbortSignal;
  /** The id of a task, whenever it has changed. */
  changed$: Observable<string>;
}

export interface DeskParts {
  journal: Pick<Store, 'append' | 'read' | 'research'>;
  bus: Bus;
  log: Pick<Log, 'warn'>;
}

type ResearchStream = Stream<ResearchTask, ActorRequest>;

/** A task that is waiting for its actor. Any other is only in the journal. */
interface Run {
  stream: ResearchStream;
  withdrawal: AbortController;
  since: number;
  /** Until it is redeemed. */
  permit?: { receipt?: number };
  done?: Promise<void>;
}

const MOST_LISTED = 200;

export function openDesk({ journal, bus, log }: DeskParts): Desk {
  const runs = new Map<string, Run>();
  const changed$ = new Subject<string>();

  function streamOf(task: string): ResearchStream {
    const running = runs.get(task)?.stream;
    if (running) return running;
    const stream = resumeOn(RESEARCH, journal.read(task), journal);
    // It has no run, yet it is not at rest: a crash or a failed write has cut it off.
    stream.commit([]);
    if (stream.wanted()) stream.commit([{ type: 'research.paused', by: 'restart' }]);
    return stream;
  }

  function advance(stream: ResearchStream, events: TaskEvent[], answering?: boolean): void {
    const run = runs.get(stream.id);
    runs.delete(stream.id);
    run?.withdrawal.abort();
    const spent: TaskEvent[] = run
      ? [{ type: 'time.spent', ms: Math.round(performance.now() - run.since) }]
      : [];
    try {
      stream.commit([...spent, ...events], answering);
      const request = stream.wanted();
      if (request) start(stream, request);
    } finally {
      changed$.next(stream.id);
    }
  }

  function start(stream: ResearchStream, request: ActorRequest): void {
    const permit = { receipt: request.to === 'step' ? request.body.receipt : undefined };
    const run: Run = {
      stream,
      withdrawal: new AbortController(),
      since: performance.now(),
      permit,
    };
    runs.set(stream.id, run);
    const deadline = setTimeout(() => run.withdrawal.abort(), msLeft(stream.task().context));
    run.done = dispatch(request, { task: stream.id, bus, signal: run.withdrawal.signal })
      .then((answer) => {
        // After a pause or a stop, a late answer is never read.
        if (runs.get(stream.id) === run) advance(stream, [answer], true);
      })
      .catch((err: unknown) => log.warn({ err }, 'a research task could not be recorded'))
      .finally(() => clearTimeout(deadline));
  }

  const show = (task: string): ResearchView => viewOf(task, streamOf(task).task());

  async function settled(task: string): Promise<ResearchView> {
    for (let run; (run = runs.get(task));) await run.done;
    return show(task);
  }

  function standing(task: string): ResearchLine['standing'] {
    try {
      return standingOf(streamOf(task).task());
    } catch (err) {
      // One damaged task must not hide the others. Showing it tells why.
      log.warn({ err }, 'a research task cannot be read');
      return 'failed';
    }
  }

  return {
    async propose(request) {
      const stream = openOn(
        RESEARCH,
        { type: 'research.requested', ...request },
        journal,
        () => {},
      );
      advance(stream, []);
      return settled(stream.id);
    },
    order(task, order, plan) {
      const stream = streamOf(task);
      const offers = offersOf(stream.task());
      if (!offers.includes(order)) {
        const instead = offers.length > 0 ? `you can ${offers.join(' or ')} it` : 'it has ended';
        throw new Error(`You cannot ${order} this task now: ${instead}.`);
      }
      if (plan !== undefined && plan !== stream.task().context.plans) {
        throw new Error('Its plan has changed since you saw it: look again.');
      }
      advance(stream, [EVENT_OF[order]]);
      return viewOf(task, stream.task());
    },
    show,
    list: () =>
      [...journal.research().take(MOST_LISTED)].map((summary) => {
        const { task, at, heard: question } = summary;
        return { task, at, question, standing: outcomeOf(summary) ?? standing(task) };
      }),
    settled,
    pauseAll(by) {
      for (const { stream } of Array.from(runs.values())) {
        try {
          advance(stream, [{ type: 'research.paused', by }]);
        } catch (err) {
          log.warn({ err }, 'a research task was halted, but that could not be recorded');
        }
      }
    },
    redeem(task, receipt) {
      const run = runs.get(task);
      if (!run?.permit || run.permit.receipt !== receipt)
        throw new Error('The receipt is not good.');
      run.permit = undefined;
      return run.withdrawal.signal;
    },
    changed$,
  };
}
