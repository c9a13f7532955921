import { setTimeout as sleep } from 'node:timers/promises';
import type { ResearchOrder } from '#contract';
import { apiOf } from '../api/client.ts';
import { findHome } from '../home.ts';
import type { ResearchLine, ResearchView } from '../kernel/research/view.ts';
import { UNSUPPORTED } from '../kernel/research/wording.ts';
import { type DeskOrder, Proposal } from '../research/desk-order.ts';
import { type Output, print } from './print.ts';

const ask = <Answer = ResearchView>(order: DeskOrder) =>
  apiOf(findHome()).research(order) as Promise<Answer>;

export async function start(words: string[], { json, ...limits }: Output): Promise<void> {
  const { data, error } = Proposal.safeParse({ ...limits, text: words.join(' ') });
  if (error) throw new Error(error.issues[0]!.message);
  const view = await ask({ method: 'propose', ...data });
  printView(view, { json });
  if (view.failure) process.exitCode = 1;
}

export async function give(
  order: ResearchOrder,
  name: string,
  options: Output & { wait?: boolean },
): Promise<void> {
  const task = await findTask(name);
  let view = await ask({ method: 'order', task, order });
  if (options.wait) {
    // Ctrl-C must halt the task itself, not only the wait for it.
    process.once(
      'SIGINT',
      () => void ask({ method: 'order', task, order: 'pause' }).finally(() => process.exit(130)),
    );
    for (let shown; view.offers.includes('pause'); view = await ask({ method: 'show', task })) {
      const step = view.steps.find(({ state }) => state === 'running');
      if (step && step.number !== shown && !options.json) print([`${step.does} …`]);
      shown = step?.number;
      await sleep(100);
    }
    if (view.standing !== 'completed') process.exitCode = 1;
  }
  printView(view, options);
}

export async function show(name: string, output: Output): Promise<void> {
  printView(await ask({ method: 'show', task: await findTask(name) }), output);
}

export async function list({ json }: Output): Promise<void> {
  const lines = await ask<ResearchLine[]>({ method: 'list' });
  if (json) return console.log(JSON.stringify(lines));
  if (lines.length === 0) return print(['There is no research yet.']);
  print(lines.map(({ task, standing, question }) => `${task}  ${standing.padEnd(9)}  ${question}`));
}

async function findTask(name: string): Promise<string> {
  if (name !== 'last') return name;
  const [last] = await ask<ResearchLine[]>({ method: 'list' });
  if (!last) throw new Error('There is no research yet: try `sayso research start`.');
  return last.task;
}

function printView(view: ResearchView, { json }: Output): void {
  if (json) return console.log(JSON.stringify(view));
  const { task, standing, failure, may, topics, claims, evidence, offers } = view;
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];
  const steps = view.steps.map(({ state, reason, ...step }) => {
    const page = step.url ? undefined : step.page;
    return `${String(step.number).padStart(2)}. ${state.padEnd(8)}  ${[step.does, page, reason].filter(Boolean).join(': ')}`;
  });
  const report = (claims.length > 0 ? topics : []).flatMap((question, topic) => {
    const lines = claims
      .filter((claim) => claim.topic === topic)
      .map(
        ({ text, cites, supported }) =>
          `${text} [${supported ? cites.map((at) => at + 1).join(', ') : UNSUPPORTED}]`,
      );
    return section(`Report: ${question}`, lines.length > 0 ? lines : ['No source answers this.']);
  });
  print([
    `Research ${task}: ${view.question}`,
    `${standing}${failure ? ` (${failure})` : ''}: ${view.message}`,
    ...view.notes,
    ...section('Plan', steps),
    ...section('It may', may),
    ...report,
    ...section(
      'Evidence',
      evidence.map(
        ({ title, location, quote }, at) => `[${at + 1}] “${quote}” ${title} (${location})`,
      ),
    ),
    ...section(
      'Next',
      offers.map((order) => `sayso research ${order} ${task}`),
    ),
  ]);
}
