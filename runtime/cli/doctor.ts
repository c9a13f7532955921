import { CHECKS } from '../doctor/checks.ts';
import type { Finding } from '../finding.ts';
import { findHome } from '../home.ts';
import { readSettings, Settings } from '../settings.ts';
import { type Output, print } from './print.ts';

export async function doctor({ json, smoke = false }: Output & { smoke?: boolean }): Promise<void> {
  const home = findHome();
  const findings: Finding[] = [];
  const note = (finding: Finding): void => {
    findings.push(finding);
    if (!json) print(linesOf(finding));
  };
  const failure = (check: string, error: unknown, remedy: string): void =>
    note({ check, verdict: 'failed', detail: (error as Error).message, remedy });

  let settings = Settings.parse({});
  try {
    settings = readSettings(home);
  } catch (error) {
    failure('settings', error, 'Correct the file, or remove it.');
  }
  for (const [name, check] of Object.entries(CHECKS)) {
    try {
      (await check({ home, settings, smoke })).forEach(note);
    } catch (error) {
      failure(name, error, 'Put that right, then run `sayso doctor` again.');
    }
  }

  if (json) console.log(JSON.stringify(findings));
  if (findings.some(({ verdict }) => verdict === 'failed')) process.exitCode = 1;
}

function linesOf(finding: Finding): string[] {
  const line = `${finding.verdict.padEnd(8)} ${finding.check}: ${finding.detail}`;
  return finding.verdict === 'ok' ? [line] : [line, `${''.padEnd(8)} ${finding.remedy}`];
}
