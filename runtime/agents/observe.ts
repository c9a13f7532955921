import { z } from 'zod';
import { type Eyes, isOwnScreen, NOT_FOR_AGENTS, wordsOf } from '#contract';
import type { Screen } from './client.d.ts';

export const Observing = z.object({
  find: z.string().max(500).optional(),
  all: z.boolean().optional(),
});
export type Observing = z.infer<typeof Observing>;

/** What is in front, for an agent. Other tabs and windows are none of its business. */
export async function observe(eyes: Eyes, { find = '', all }: Observing): Promise<Screen> {
  const words = wordsOf(find);
  const reach = all ? 'everything' : words.length > 0 ? 'named' : 'visible';
  const { title, url, controls, partial, unreadable } = await eyes.observe({
    reach,
    words,
    include: [],
  });
  if (isOwnScreen({ title })) throw new Error(NOT_FOR_AGENTS);
  return { title, url, controls, partial, unreadable };
}
