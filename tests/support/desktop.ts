// A private X11 desktop with accessibility, and real apps on it.
import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { PACKAGE_ROOT } from '../../runtime/home.ts';

export type Desktop = Awaited<ReturnType<typeof startDesktop>>;

const TELL_AND_WAIT = 'console.log(JSON.stringify(process.env)); process.stdin.resume()';

/** `flags` are those of scripts/private-desktop.sh. It ends at `close`, or with this process. */
export async function startDesktop(...flags: string[]) {
  const script = path.join(PACKAGE_ROOT, 'scripts/private-desktop.sh');
  const session = spawn(script, [...flags, process.execPath, '-e', TELL_AND_WAIT], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const { value } = await createInterface(session.stdout)[Symbol.asyncIterator]().next();
  if (!value) throw new Error('The private desktop did not start.');
  const env: Record<string, string> = JSON.parse(value);
  const apps = new Set<ChildProcessWithoutNullStreams>();

  async function end(app: ChildProcessWithoutNullStreams): Promise<void> {
    if (!apps.has(app)) return;
    process.kill(-app.pid!, 'SIGKILL');
    await once(app, 'exit');
  }

  const endApps = (): Promise<unknown> => Promise.all([...apps].map(end));

  return {
    env,
    home: env.HOME!,
    end,
    endApps,
    launch([program, ...args]: string[], extra = {}): ChildProcessWithoutNullStreams {
      const app = spawn(program!, args, {
        env: { ...env, ...extra },
        cwd: env.HOME,
        detached: true,
      });
      app.stderr.resume();
      apps.add(app.once('exit', () => apps.delete(app)));
      return app;
    },
    /** Runs a tool such as xdotool, and gives what it printed. */
    run: (program: string, ...args: string[]): string =>
      execFileSync(program, args, { env, encoding: 'utf8', stdio: 'pipe' }).trim(),
    async close(): Promise<void> {
      await endApps();
      session.stdin.end();
      await once(session, 'exit');
    },
  };
}
