import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

export interface Case {
  id: string;
  kind: string;
  url: string;
  /** Expressions, evaluated in the page. */
  ready: string;
  setup: string;
  check: string;
  say: string[];
  expect: 'done' | 'ask' | 'refuse';
}

export const ROOT = import.meta.dirname;
const BATCHES = path.join(ROOT, 'batches');

/** `open` is the first set; any other name is a folder of `batches/`. */
export function casesOf(batch: string): Case[] {
  const folder = batch === 'open' ? ROOT : path.join(BATCHES, batch);
  const lines = readFileSync(path.join(folder, 'cases.jsonl'), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** Installs the widget libraries that the cases' pages use, and bundles those that need it. */
export function preparePages(cases = casesOf('open')): void {
  install(ROOT);
  const batches = new Set(
    cases.flatMap(({ url }) => /^\/batches\/(?:built\/)?(\w+)/.exec(url)?.[1] ?? []),
  );
  if (batches.size === 0) return;
  install(BATCHES);
  execFileSync('npm', ['run', '--silent', 'build', ...batches], { cwd: BATCHES, stdio: 'pipe' });
}

function install(cwd: string): void {
  const installed = path.join(cwd, 'node_modules/.package-lock.json');
  const wanted = statSync(path.join(cwd, 'package-lock.json')).mtimeMs;
  if (existsSync(installed) && statSync(installed).mtimeMs >= wanted) return;
  execFileSync('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd });
}
