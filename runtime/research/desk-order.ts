import { z } from 'zod';
import { MOST_RESEARCH_MINUTES, RESEARCH_ORDERS } from '#contract';
import type { Desk } from '../kernel/research/desk.ts';

export const Proposal = z.object({
  text: z
    .string()
    .trim()
    .min(1, 'Give a question.')
    .max(2000, 'A question can have at most 2000 characters.'),
  only: z.enum(['library', 'web']).optional(),
  minutes: z
    .number('Give the minutes as a number.')
    .positive('Give it some time.')
    .max(MOST_RESEARCH_MINUTES, `A task can have at most ${MOST_RESEARCH_MINUTES} minutes.`)
    .default(MOST_RESEARCH_MINUTES),
});

export const Order = z.object({
  task: z.string(),
  order: z.enum(RESEARCH_ORDERS),
  plan: z.int().optional(),
});

/** What the command line asks of the desk, as it crosses the socket. */
export const DeskOrder = z.union([
  Proposal.extend({ method: z.literal('propose') }),
  Order.extend({ method: z.literal('order') }),
  z.object({ method: z.literal('show'), task: z.string() }),
  z.object({ method: z.literal('list') }),
]);
export type DeskOrder = z.infer<typeof DeskOrder>;

export function askDesk(desk: Desk, asked: DeskOrder): unknown {
  switch (asked.method) {
    case 'propose':
      return desk.propose({ text: asked.text, only: asked.only, minutes: asked.minutes });
    case 'order':
      return desk.order(asked.task, asked.order, asked.plan);
    case 'show':
      return desk.show(asked.task);
    case 'list':
      return desk.list();
  }
}
