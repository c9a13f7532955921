import { apiOf, NotRunning } from '../api/client.ts';
import type { Examination, Finding } from '../finding.ts';
import { withoutQuotes } from '../health.ts';

/** What only a running Sayso knows: which of its parts are in trouble. */
export async function checkRuntime({ home }: Examination): Promise<Finding[]> {
  const check = 'runtime';
  try {
    const { state, pid, parts } = await apiOf(home).status();
    const troubles = Object.entries(parts).flatMap(([part, reported]): Finding[] => {
      const condition = withoutQuotes(reported);
      if (!('problem' in condition)) return [];
      const remedy = 'remedy' in condition ? condition.remedy : 'It is being started again.';
      return [{ check: part, verdict: 'warning', detail: condition.problem, remedy }];
    });
    return [{ check, verdict: 'ok', detail: `Process ${pid} is running: ${state}.` }, ...troubles];
  } catch (error) {
    if (!(error instanceof NotRunning)) throw error;
    return [
      { check, verdict: 'warning', detail: 'It is not running.', remedy: 'Run `sayso start`.' },
    ];
  }
}
