import { homedir } from 'node:os';
import path from 'node:path';
import { from, switchMap } from 'rxjs';
import { z } from 'zod';
import { call, feed, NO_INPUT } from '../web/endpoint.ts';
import type { Parts } from './parts.ts';

const Piece = z.object({
  name: z.string().min(1),
  offset: z.int(),
  base64: z.base64(),
  last: z.boolean(),
});
const At = z.object({ path: z.string().trim().min(1) });
const Listing = z.object({ filter: z.string() });

/** More are reached with the filter. */
const MOST_LISTED = 200;

export function libraryEndpoints({ ready }: Parts) {
  const library = ready.then((running) => running.library);

  async function documents({ filter }: z.infer<typeof Listing>) {
    const all = await (await library).list();
    const found = all.filter((card) =>
      `${card.title} ${card.path}`.toLowerCase().includes(filter.toLowerCase()),
    );
    return { total: all.length, found: found.length, cards: found.slice(0, MOST_LISTED) };
  }

  return {
    'library.documents': feed(Listing, (listing) =>
      from(library).pipe(
        switchMap(({ changed$ }) => changed$),
        switchMap(() => documents(listing)),
      ),
    ),
    'library.headway': feed(NO_INPUT, () =>
      from(library).pipe(switchMap(({ headway$ }) => headway$)),
    ),
    'library.add': call(At, async (at) =>
      (await library).add([path.resolve(homedir(), at.path.replace(/^~(\/|$)/, ''))]),
    ),
    'library.upload': call(Piece, async ({ base64, ...piece }) =>
      (await library).upload({ ...piece, bytes: Buffer.from(base64, 'base64') }),
    ),
    'library.remove': call(At, async (at) => (await library).remove([at.path])),
    'library.rebuild': call(NO_INPUT, async () => (await library).rebuild()),
    'library.cancel': call(NO_INPUT, async () => (await library).cancel()),
    'library.ask': call(z.object({ text: z.string() }), async ({ text }) =>
      (await ready).kernel.submit({
        text,
        to: 'library',
        spoken: false,
        handsFree: false,
        dryRun: false,
      }),
    ),
  };
}
