import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import type { Writable } from 'node:stream';

/**
 * A subshell waits on a pipe from the parent and kills the program if it closes unannounced. That
 * holds when the parent is SIGKILLed, and when the program is blocked or is not ours.
 */
const TETHER = '(exec <&4 >&- 2>&- 3>&-; read _ || kill -KILL $$) & exec "$@" 4<&-';

export interface TetherOptions {
  env?: NodeJS.ProcessEnv;
  /** Opens Node's message channel, which carries typed arrays whole. */
  ipc?: boolean;
  stderr?: 'pipe' | 'ignore';
}

/** Starts a program that cannot outlive this process. */
export function spawnTethered(command: string[], options: TetherOptions = {}): ChildProcess {
  const { env, ipc, stderr = 'ignore' } = options;
  const stdio: SpawnOptions['stdio'] = ['ignore', 'ignore', stderr, ipc ? 'ipc' : 'pipe', 'pipe'];
  const child = spawn('/bin/sh', ['-c', TETHER, 'sayso', ...command], {
    env,
    stdio,
    serialization: 'advanced',
  });
  const tether = child.stdio[4] as Writable;
  // The subshell is already gone if the whole process group was signalled.
  tether.on('error', () => tether.destroy());
  child.once('exit', () => tether.end('\n'));
  return child;
}
