import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { homedir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

/** A launcher that has not failed by now has become the app, or waits for it. */
const FAILS_WITHIN_MS = 500;

/** Runs the system's launcher. What it starts outlives Sayso, and saves at home by default. */
export async function launch(program: string, ...args: string[]): Promise<void> {
  const child = spawn(program, args, { cwd: homedir(), detached: true, stdio: 'ignore' });
  child.unref();
  const [code] = await Promise.race([once(child, 'exit'), sleep(FAILS_WITHIN_MS, [0])]);
  if (code !== 0) throw new Error(`\`${program}\` could not open it.`);
}
