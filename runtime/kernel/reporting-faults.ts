import type { Store } from '../../journal/store.ts';
import type { Health } from '../health.ts';

/** The same journal, with the state of its last write shown in `sayso status`. */
export function reportingFaults(journal: Store, health: Health): Store {
  health.report('journal', { state: 'ok' });
  return {
    ...journal,
    append(entries) {
      try {
        journal.append(entries);
        health.report('journal', { state: 'ok' });
      } catch (error) {
        const problem = (error as Error).message;
        const remedy = 'Until then Sayso does nothing, since it could not record it.';
        health.report('journal', { state: 'needs_attention', problem, remedy });
        throw error;
      }
    },
    async forget(which) {
      const forgotten = await journal.forget(which);
      // The note on a crash quotes a task that may be among these.
      if (forgotten > 0) health.withdraw('recovery');
      return forgotten;
    },
  };
}
