import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';

const RERUN = 'SAYSO_RERUN';
/** Room for one command's garbage, so that none is collected on the way to its click. */
const YOUNG_HEAP = '--min-semi-space-size=8';

/** SQLite's bindings and zstd dictionaries need Node 24.6. */
export function hasOwnNode(): boolean {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  return major > 24 || (major === 24 && minor >= 6);
}

/** Each platform has a package of its own, which needs no install script. */
export function findOwnNode(): string {
  const { platform, arch } = process;
  try {
    return createRequire(import.meta.url).resolve(`node-${platform}-${arch}/bin/node`);
  } catch (cause) {
    const systems = 'macOS on Apple silicon and on Linux, with optional dependencies installed';
    throw new Error(`Sayso has no Node 24 for ${platform} ${arch}. It runs on ${systems}.`, {
      cause,
    });
  }
}

/** Runs this command again on the Node that Sayso depends on, and exits as that does. */
export async function rerunOnOwnNode(): Promise<never> {
  const child = spawn(findOwnNode(), [YOUNG_HEAP, ...process.argv.slice(1)], {
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
    env: { ...process.env, [RERUN]: '1' },
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => child.kill(signal));
  }
  const [code] = await once(child, 'exit');
  process.exit(code ?? 1);
}

/** V8 takes that size only as it starts, so the process starts over, under the same id. */
export function ensureYoungHeap(): void {
  const { execPath, execArgv, argv } = process;
  if (execArgv.includes(YOUNG_HEAP)) return;
  process.execve?.(execPath, [execPath, YOUNG_HEAP, ...execArgv, ...argv.slice(1)]);
}

/** In a rerun: if the launcher is killed outright, this process goes the same way. */
export function dieWithLauncher(): void {
  if (!process.env[RERUN]) return;
  delete process.env[RERUN];
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  process.channel?.unref();
}
