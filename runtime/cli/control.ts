import { apiOf } from '../api/client.ts';
import type { Condition } from '../health.ts';
import { findHome } from '../home.ts';
import { type Output, print, printResult } from './print.ts';

const MODES = {
  dictation: 'Dictation is on: all that you say is typed, until “stop dictation”.',
  numbers: 'Numbers are showing, until “hide numbers”.',
  grid: 'The grid is showing, until “hide the grid”.',
};

export async function status({ json }: Output): Promise<void> {
  const now = await apiOf(findHome()).status();
  if (json) return console.log(JSON.stringify(now));
  print([
    `Sayso is ${now.state.replace('needs_', 'in need of ')} (pid ${now.pid}).`,
    ...(now.mode ? [MODES[now.mode]] : []),
    `Bus: ${now.bus ?? 'starting'}. Journal key: ${now.key}.`,
    `Surfaces: ${now.surfaces.join(', ') || 'none; try `sayso browser`'}.`,
    ...Object.entries(now.parts).map(([part, is]) => `  ${part.padEnd(12)} ${describe(is)}`),
  ]);
}

export function describe(condition: Condition): string {
  if (condition.state === 'needs_attention') return `${condition.problem} ${condition.remedy}`;
  const detail = condition.state === 'restarting' ? condition.problem : condition.note;
  return detail ? `${condition.state}: ${detail}` : condition.state;
}

export async function stop(output: Output): Promise<void> {
  printResult(await apiOf(findHome()).stop(), output);
}

export async function quit(): Promise<void> {
  await apiOf(findHome()).quit();
}
