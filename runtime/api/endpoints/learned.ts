import { from, switchMap } from 'rxjs';
import { z } from 'zod';
import { Revision } from '../../../actors/learner/index.ts';
import { call, feed, NO_INPUT } from '../web/endpoint.ts';
import type { Parts } from './parts.ts';
import { polled } from './polled.ts';

export function learnedEndpoints({ ready, home }: Parts) {
  const learning = async () => (await ready).learning;
  const curator = async () => (await learning()).curator;
  return {
    learned: feed(NO_INPUT, () => from(curator()).pipe(switchMap(({ list }) => polled(250, list)))),
    'learned.revise': call(Revision, async (revision) => (await curator()).revise(revision)),
    'learned.undo': call(z.object({ id: z.string() }), async ({ id }) =>
      (await curator()).undo(id),
    ),
    'learned.export': call(NO_INPUT, async () => (await curator()).export()),
    'learned.import': call(z.object({ text: z.string() }), async ({ text }) =>
      (await curator()).import(text),
    ),
    capabilities: feed(NO_INPUT, () =>
      polled(3000, async () => ({
        file: home.capabilities,
        ...(await (await learning()).capabilities()),
      })),
    ),
  };
}
