import { from, switchAll, switchMap } from 'rxjs';
import { z } from 'zod';
import type { Observation } from '#vocabulary';
import { withoutQuotes } from '../../health.ts';
import { Behind } from '../../surfaces/step-aside.ts';
import { call, feed, NO_INPUT } from '../web/endpoint.ts';
import { isAnswerable, watchActivity } from './activity.ts';
import type { Parts } from './parts.ts';
import { polled } from './polled.ts';
import { suggestionsFor } from './suggestions.ts';

const TASKS_RECALLED = 3;

/** With `behind`, a command is for what Sayso's own window covers, which is first brought back. */
const Aimed = z.object({ behind: Behind.optional() });

export function controlEndpoints({ api, journal, ready }: Parts) {
  const watched = ready.then(({ kernel, surface, undoable }) => ({
    aside: surface.aside,
    activity$: watchActivity(kernel, (task) => journal.summary(task) !== undefined),
    undoable,
  }));
  void Promise.allSettled([watched]);

  /** Of a window that Sayso's own hides, all that is known is how a recent task saw it. */
  const lastSeen = (title = ''): Observation | undefined =>
    journal
      .list()
      .take(TASKS_RECALLED)
      .flatMap(({ task }) => journal.read(task).toReversed())
      .flatMap(({ event }) => (event.type === 'surface.observed' ? [event.observation] : []))
      .find((seen) => seen.title !== '' && title.startsWith(seen.title));

  async function carryOut(text: string, behind?: Behind) {
    const at = Date.now();
    if (behind) await (await watched).aside.step(behind);
    return api.do({ text, dryRun: false, at });
  }

  return {
    status: feed(NO_INPUT, () =>
      polled(200, async () => {
        const { parts, ...status } = await api.status();
        const shown = Object.entries(parts).map(([part, is]) => [part, withoutQuotes(is)] as const);
        return { ...status, parts: Object.fromEntries(shown), platform: process.platform };
      }),
    ),
    activity: feed(NO_INPUT, () => from(watched).pipe(switchMap(({ activity$ }) => activity$))),
    do: call(Aimed.extend({ text: z.string() }), ({ text, behind }) => carryOut(text, behind)),
    stop: call(NO_INPUT, api.stop),

    /** An answer holds only for the question that was on show when it was chosen. */
    answer: call(
      z.object({ task: z.string(), text: z.string(), behind: Behind }),
      async ({ task, text, behind }) => {
        const asked = (await watched).activity$.value;
        if (asked?.task !== task || !isAnswerable((await ready).kernel, asked))
          throw new Error('That question is no longer open.');
        return carryOut(text, asked.inward ? undefined : behind);
      },
    ),
    undoable: feed(NO_INPUT, () =>
      from(watched.then(({ undoable }) => polled(200, () => undoable()?.task ?? null))).pipe(
        switchAll(),
      ),
    ),
    undo: call(z.object({ task: z.string(), behind: Behind }), async ({ task, behind }) => {
      const latest = (await watched).undoable();
      if (latest?.task !== task) throw new Error('Only the latest change can be undone.');
      return carryOut('undo that', latest.inward ? undefined : behind);
    }),

    /** What a command from the palette would act on, and some that would work there. */
    'palette.target': call(Aimed.required(), async ({ behind }) => {
      const { title, observation = lastSeen(title) } = await (await watched).aside.look(behind);
      return { title, suggestions: observation ? suggestionsFor(observation) : [] };
    }),
  };
}
