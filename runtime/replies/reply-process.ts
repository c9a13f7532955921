import type { Context } from '../context.ts';
import type { Health } from '../health.ts';
import { childOnDemand, type OnDemand } from '../processes/on-demand.ts';
import type { Methods } from '../processes/protocol.ts';

const IDLE_MS = 10 * 60_000;
/** Longer than a reply takes to play. */
const HUNG_AFTER_MS = 10 * 60_000;

/** A process that runs only while replies are spoken. Commands do not wait for it to start. */
export function replyProcess<Api extends Methods<Api>>(
  { health, log }: Pick<Context, 'health' | 'log'>,
  name: string,
  args: string[] = [],
): OnDemand<Api> {
  const report: Health['report'] = (part, condition) =>
    health.report(part, condition.state === 'starting' ? { state: 'ok' } : condition);
  const options = { name, args, idleMs: IDLE_MS, hungAfterMs: HUNG_AFTER_MS };
  return childOnDemand<Api>({ log, health: { ...health, report } }, options);
}
