import type { DraftRequest, PlanningRequest, StepRequest } from '#contract';
import type { TaskEvent } from '#vocabulary';
import { conclude, endingOf } from './conclude.ts';
import { authorityNeeded, openTopics, pageFor, pendingIn, runningIn } from './dossier.ts';
import { evaluate } from './evaluate.ts';
import type { ResearchTask } from './statechart.ts';

export type ActorRequest =
  | { to: 'plan'; body: Omit<PlanningRequest, 'task'> }
  | { to: 'step'; body: Omit<StepRequest, 'task'> }
  | { to: 'draft'; body: Omit<DraftRequest, 'task'> };

/** What a task wants next. Nothing, if it waits for the user or has ended. */
export function requestOf(
  task: ResearchTask,
): ActorRequest | { to: 'journal'; body: TaskEvent } | undefined {
  const { value: state, context: dossier } = task;
  const { request, topics, steps, evidence } = dossier;
  const record = (body: TaskEvent) => ({ to: 'journal' as const, body });

  switch (state) {
    case 'planning': {
      const { text: question, only } = request;
      return { to: 'plan', body: { question, only, topics, steps, open: openTopics(dossier) } };
    }
    case 'proposing':
      return record({ type: 'authority.requested', authority: authorityNeeded(dossier) });
    case 'issuing': {
      const receipts = pendingIn(dossier)
        .filter(({ receipt }) => !receipt)
        .map(({ number }, index) => ({
          step: number,
          receipt: dossier.receiptsIssued + index + 1,
        }));
      return record({ type: 'receipts.issued', receipts });
    }
    case 'starting': {
      // A step comes after those that it depends on, and is skipped if they fail it.
      const step = pendingIn(dossier)[0]!;
      const url = pageFor(step, dossier);
      return record({
        type: 'step.started',
        step: step.number,
        receipt: step.receipt!,
        ...(url && { url }),
      });
    }
    case 'working':
      return {
        to: 'step',
        body: {
          step: runningIn(dossier)!,
          receipt: dossier.spending!,
          topics,
          authority: dossier.granted!,
        },
      };
    case 'evaluating':
      return record(evaluate(dossier));
    case 'drafting':
      return { to: 'draft', body: { topics, evidence } };
    case 'concluding':
      return record(conclude(dossier));
    case 'ending':
      return record(endingOf(dossier));
    default:
      return undefined;
  }
}
