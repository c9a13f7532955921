import { type Observable, Subject } from 'rxjs';
import { type Consultant, consulting, type Question } from '#contract';
import type { ConsultantName, TaskEvent } from '#vocabulary';
import type { Bus } from './bus/bus.ts';
import { unlessAborted } from './bus/transport.ts';
import { serveWithdrawals } from './withdrawals.ts';

/** The next part of an answer. Only the whole answer is journaled. */
export interface Piece extends Question {
  text: string;
}

export interface Consultants {
  add(name: ConsultantName, consultant: Consultant): void;
  /** A task's pieces join to its answer. One that is given all at once is one piece. */
  pieces$: Observable<Piece>;
  /** The pieces so far of an answer that is under way. */
  soFar(task: string): string;
  /** Ends every answer that is under way, as `stopped`. Commands go on. */
  interrupt(): void;
}

/** Puts on the bus those who answer questions. Any number of answers may be under way. */
export async function serveConsultants(bus: Bus): Promise<Consultants> {
  const consultants = new Map<ConsultantName, Consultant>();
  const { during, withdrawAll } = await serveWithdrawals(bus, consulting.withdraw);
  const underWay = new Map<string, string[]>();
  const pieces$ = new Subject<Piece>();

  async function consult(question: Question, signal: AbortSignal): Promise<TaskEvent[]> {
    const consultant = consultants.get(question.to);
    if (!consultant) throw new Error(`Nothing answers for the ${question.to}.`);
    const said: string[] = [];
    function say(text: string): void {
      said.push(text);
      if (!signal.aborted) pieces$.next({ ...question, text });
    }

    underWay.set(question.task, said);
    try {
      const events = await unlessAborted(consultant(question, { signal, say }), signal);
      const last = events.at(-1);
      if (said.length === 0 && last?.type === 'answer.given') say(last.message);
      return events;
    } catch (error) {
      if (signal.aborted) return [{ type: 'stop.requested' }];
      throw error;
    } finally {
      underWay.delete(question.task);
    }
  }

  await bus.serve(consulting.consult, (question) =>
    during(question.task, (signal) => consult(question, signal)),
  );
  return {
    add: (name, consultant) => void consultants.set(name, consultant),
    pieces$,
    soFar: (task) => underWay.get(task)?.join('') ?? '',
    interrupt: withdrawAll,
  };
}
