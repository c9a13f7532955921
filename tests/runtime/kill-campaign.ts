import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import type { Page } from 'playwright-core';
import { targetOf } from '#contract';
import type { Entry, Result } from '#vocabulary';
import { openReader } from '../../journal/reader.ts';
import { apiOf } from '../../runtime/api/client.ts';
import { findHome } from '../../runtime/home.ts';
import { type Product, until } from '../support/product.ts';
import { BUTTONS, clicksOn, descendantsOf, pidOf } from './counter.ts';

const VICTIMS = ['runtime', 'nats-server', 'meaning.js', 'speech.js', 'browser-host.js'];

/** Half the kills fall in the few milliseconds around the first click, the rest anywhere. */
const MOMENT = fc.noBias(fc.oneof(fc.nat(20), fc.nat(280)));

/** Sends SIGKILL to one process in the middle of each command, then audits page and journal. */
export async function killCampaign(product: Product, page: Page, kills: number, seed: number) {
  const api = apiOf(findHome(product.home));
  const rounds = fc.shuffledSubarray(VICTIMS, { minLength: VICTIMS.length });
  const victims = (await fc.sample(rounds, { seed, numRuns: kills })).flat();
  const moments = await fc.sample(MOMENT, { seed, numRuns: kills });
  const answers: Result[] = [];

  const recovered = () =>
    until('recovery', 60, async () => {
      const probe = await api.do({ text: 'click Alpha', dryRun: true, at: Date.now() });
      const status = await api.status();
      return probe.status === 'answered' && status.state === 'ready' && status;
    });

  for (const [round, moment] of moments.entries()) {
    const { pid: runtime } = await recovered();
    const victim = victims[round]!;
    const pid = victim === 'runtime' ? runtime : await until(victim, 60, () => pidOf(victim));
    const [first, second] = [0, 1].map((step) => BUTTONS[(2 * round + step) % BUTTONS.length]);
    const text = `click ${first} then click ${second}`;
    const answer = Promise.allSettled([api.do({ text, dryRun: false, at: Date.now() })]);
    await sleep(moment);
    process.kill(pid, 'SIGKILL');
    const [outcome] = await answer;
    if (outcome.status === 'fulfilled') answers.push(outcome.value);
    await until('its end', 30, () => descendantsOf(process.pid).every((each) => each.pid !== pid));
    if (victim !== 'runtime') continue;
    await until('its exit', 30, () => product.runtime().signalCode ?? product.runtime().exitCode);
    await product.start();
  }
  await recovered();
  return audit(product, await clicksOn(page), answers);
}

async function audit(product: Product, clicks: { name: string; at: number }[], answers: Result[]) {
  const journal = (await openReader(findHome(product.home)))!;
  const tasks = [...journal.list()].reverse();
  const entries = tasks.flatMap(({ task }) => journal.read(task));
  journal.close();

  // The page's clock counts whole milliseconds.
  const intentOf = ({ name, at }: (typeof clicks)[number]): Entry | undefined =>
    entries.findLast(
      ({ event, at: intended }) =>
        event.type === 'action.intended' &&
        targetOf(event.action)?.name === name &&
        intended < at + 2,
    );
  const causes = clicks.flatMap((click) => {
    const intent = intentOf(click);
    return intent ? [`${intent.task} ${click.name}`] : [];
  });
  const statuses = new Map(tasks.map(({ task, status }) => [task, status]));
  const clicksOf = (task: string): number =>
    causes.filter((cause) => cause.startsWith(task)).length;

  return {
    clicks: clicks.length,
    unknown: entries.filter(({ event }) => event.type === 'action.unknown').length,
    faults: {
      doubled: causes.length - new Set(causes).size,
      withoutIntent: clicks.length - causes.length,
      acknowledgedButLost: answers.filter(({ task, status }) => statuses.get(task) !== status)
        .length,
      verifiedButNotDone: answers.filter(
        ({ task, status }) => status === 'verified' && clicksOf(task) !== 2,
      ).length,
      neverEnded: tasks.filter(({ status }) => !status).length,
      replayExit: (await product.run('replay', '--all', '--adapters')).code,
    },
  };
}
