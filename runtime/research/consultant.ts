import { type Consultant, researchOrderIn } from '#contract';
import type { TaskEvent } from '#vocabulary';
import type { JournalReader } from '../../journal/reader.ts';
import type { Desk } from '../kernel/research/desk.ts';
import type { ResearchView } from '../kernel/research/view.ts';
import { UNSUPPORTED } from '../kernel/research/wording.ts';
import { Proposal } from './desk-order.ts';

const withheld = (reason: string): TaskEvent[] => [{ type: 'answer.withheld', reason }];

/** Research by utterance. An order is for the newest task that can take it. */
export function researchConsultant(desk: Desk, journal: Pick<JournalReader, 'read'>): Consultant {
  /** The plan that was last told, which is the only one that words can authorise. */
  let told: ResearchView | undefined;

  function tell(view: ResearchView): TaskEvent[] {
    told = view;
    const sources = view.evidence.map(({ title, location, quote }) => ({ title, location, quote }));
    const message = sentencesOf(view).join(' ');
    if (view.steps.length === 0 && view.failure) return withheld(message);
    return [{ type: 'answer.given', message, ...(sources.length > 0 && { sources }) }];
  }

  return async ({ task: utterance, question }) => {
    const order = researchOrderIn(question);
    if (!order) {
      const { data, error } = Proposal.safeParse({ text: question });
      return data ? tell(await desk.propose(data)) : withheld(error.issues[0]!.message);
    }
    const lines = desk.list();
    if (order === 'show')
      return lines[0] ? tell(desk.show(lines[0].task)) : withheld('There is no research.');

    const { event: said } = journal.read(utterance)[0]!;
    if ('agent' in said && said.agent && (order === 'authorise' || order === 'resume')) {
      return withheld(`Only you can ${order} research, not another program.`);
    }
    const open = lines.filter(({ standing }) => /planning|awaiting|running|paused/.test(standing));
    const view = open
      .map(({ task }) => desk.show(task))
      .find(({ offers }) => offers.includes(order));
    if (!view) return withheld(`There is no research to ${order}.`);
    const isUnseen = order === 'authorise' && (view.task !== told?.task || view.plan !== told.plan);
    return tell(isUnseen ? view : desk.order(view.task, order));
  };
}

function sentencesOf({
  standing,
  message,
  question,
  steps,
  may,
  claims,
  notes,
}: ResearchView): string[] {
  if (standing === 'awaiting') {
    const plan = steps
      .filter(({ state }) => state === 'pending')
      .map((step) => `${step.number}. ${step.does}.`);
    return [
      `To research “${question}”:`,
      ...plan,
      `It may ${may.join('; ')}.`,
      ...notes,
      'Say “authorise the research” or “deny the research”.',
    ];
  }
  const report = claims.map(({ text, supported }) =>
    supported ? text : `${text} (${UNSUPPORTED})`,
  );
  return [
    `The research is ${standing}.`.replace('is failed', 'has failed'),
    message,
    ...report,
    ...notes,
  ];
}
