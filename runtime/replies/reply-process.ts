import type { Context } from '../context.ts';
import { childOnDemand, type OnDemand } from '../processes/on-demand.ts';
import type { Methods } from '../processes/protocol.ts';

const IDLE_MS = 10 * 60_000;
/** Longer than a reply takes to play. */
const HUNG_AFTER_MS = 10 * 60_000;

/** A process that runs only while replies are spoken. */
export const replyProcess = <Api extends Methods<Api>>(
  context: Pick<Context, 'health' | 'log'>,
  name: string,
  args: string[] = [],
): OnDemand<Api> =>
  childOnDemand<Api>(context, { name, args, idleMs: IDLE_MS, hungAfterMs: HUNG_AFTER_MS });
