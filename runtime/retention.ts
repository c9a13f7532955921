import type { Forgetting } from '../journal/forget.ts';
import type { Context } from './context.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** Forgets what is older than the settings allow: now, and every hour. */
export function startRetention(
  journal: Forgetting,
  { settings, health, log }: Pick<Context, 'settings' | 'health' | 'log'>,
): { close(): void } {
  async function sweep(): Promise<void> {
    try {
      const before = Date.now() - settings.retentionDays * DAY_MS;
      const tasks = await journal.forget({ before, byAge: true });
      if (tasks > 0) log.info({ tasks }, 'old tasks forgotten');
      health.report('retention', { state: 'ok' });
    } catch (error) {
      const problem = (error as Error).message;
      const remedy = 'Old history is kept until then.';
      health.report('retention', { state: 'needs_attention', problem, remedy });
    }
  }

  void sweep();
  const hourly = setInterval(sweep, HOUR_MS);
  return { close: () => clearInterval(hourly) };
}
