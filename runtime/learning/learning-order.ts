import { z } from 'zod';
import type { Learning } from './start-learning.ts';

export const LearningOrder = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['capabilities', 'list', 'export']) }),
  z.object({ kind: z.literal('undo'), id: z.string() }),
  z.object({ kind: z.literal('import'), text: z.string() }),
]);
export type LearningOrder = z.infer<typeof LearningOrder>;

export interface LearningAnswers {
  capabilities: Awaited<ReturnType<Learning['capabilities']>>;
  list: ReturnType<Learning['curator']['list']>;
  export: string;
  undo: void;
  import: ReturnType<Learning['curator']['import']>;
}

export type AskLearning = <Order extends LearningOrder>(
  order: Order,
) => Promise<LearningAnswers[Order['kind']]>;

export const askerOf = (learning: () => Promise<Learning>): AskLearning =>
  (async (order: LearningOrder) => {
    const { curator, capabilities } = await learning();
    if (order.kind === 'undo') return curator.undo(order.id);
    if (order.kind === 'import') return curator.import(order.text);
    return order.kind === 'capabilities' ? capabilities() : curator[order.kind]();
  }) as AskLearning;
