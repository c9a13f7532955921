import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { PATIENCE_MS } from './service.ts';

/** Runs a program, with no shell, and gives what it printed. */
export async function run(
  program: string,
  args: string[],
  { stop, timeout = PATIENCE_MS }: { stop?: AbortSignal; timeout?: number } = {},
): Promise<string> {
  const env = { ...process.env, LC_ALL: process.platform === 'linux' ? 'C' : undefined };
  try {
    const { stdout } = await promisify(execFile)(program, args, { signal: stop, timeout, env });
    return stdout.trim();
  } catch (cause) {
    // Node's own message repeats the arguments.
    const { code, stderr } = cause as { code?: string; stderr?: string };
    const why = code === 'ENOENT' ? 'it is not installed' : stderr?.trim() || 'it did not finish';
    throw new Error(`\`${program}\` failed: ${why.slice(0, 200)}.`, { cause });
  }
}
