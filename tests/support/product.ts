// Drives a built Sayso from outside, through its public command line only.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import type { Browser, Page } from 'playwright-core';
import type { Result } from '#vocabulary';
import type { RuntimeStatus } from '../../runtime/api/api.ts';
import { apiOf } from '../../runtime/api/client.ts';
import { findHome, PACKAGE_ROOT } from '../../runtime/home.ts';
import { freePort } from './serve.ts';
import { until, within } from './until.ts';

export { freePort, serve } from './serve.ts';
export { until } from './until.ts';

export const SAYSO = path.join(PACKAGE_ROOT, 'bin/sayso.js');

export const OFFLINE_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--password-store=basic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

export interface ProductOptions {
  /** Written to settings.json. */
  settings?: object;
  /** There is no display, and so no desktop or microphone, unless this gives one. */
  env?: NodeJS.ProcessEnv;
  /** An installed `sayso`, to run in place of this checkout's. */
  program?: string;
}

export type Product = ReturnType<typeof createProduct>;

/** Starts the runtime in a new home. */
export async function startProduct(options?: ProductOptions): Promise<Product> {
  const product = createProduct(options);
  await product.start().catch(async (error) => {
    await product.close();
    throw error;
  });
  return product;
}

/** A new home with nothing running. All that it starts ends at `close`, or with this process. */
export function createProduct({ settings, env, program }: ProductOptions = {}) {
  const home = mkdtempSync(path.join(tmpdir(), 'sayso-'));
  // Tests leave nothing in the developer's keychain.
  const chosen = { keyPlace: 'file', ...settings };
  writeFileSync(path.join(home, 'settings.json'), JSON.stringify(chosen));
  const environment = {
    ...process.env,
    DISPLAY: undefined,
    WAYLAND_DISPLAY: undefined,
    SAYSO_BUS_URL: undefined,
    SAYSO_HOME: home,
    SAYSO_MODELS: findHome().models,
    ...env,
  };
  const children = new Set<ChildProcessWithoutNullStreams>();
  let runtime: ChildProcessWithoutNullStreams | undefined;
  let browser: Browser | undefined;
  let typed: { child: ChildProcessWithoutNullStreams; lines: AsyncIterator<string> } | undefined;

  function launch(args: string[]): ChildProcessWithoutNullStreams {
    const [command, ...words] = program ? [program, ...args] : [process.execPath, SAYSO, ...args];
    const child = spawn(command, words, { env: environment, detached: true });
    child.stdin.on('error', () => child.stdin.destroy());
    children.add(child.once('exit', () => children.delete(child)));
    return child;
  }

  /** Launches something that keeps running. Its output is kept only to explain a failure. */
  function keep(args: string[]) {
    const child = launch(args);
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (part) => (output += part));
    async function awaiting<Found>(what: string, seconds: number, probe: () => Promise<Found>) {
      const found = await until(what, seconds, async () => !children.has(child) || probe());
      if (!children.has(child)) throw new Error(`sayso ${args[0]} exited: ${output}`);
      return found as Found;
    }
    return { child, awaiting };
  }

  async function run(...args: string[]): Promise<{ stdout: string; stderr: string; code: number }> {
    const child = launch(args);
    child.stdin.end();
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'exit'),
    ]);
    return { stdout, stderr, code };
  }

  const status = async (): Promise<RuntimeStatus> =>
    JSON.parse((await run('status', '--json')).stdout);

  function signalAll(signal: NodeJS.Signals): void {
    for (const { pid } of children) {
      try {
        process.kill(-pid!, signal);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
      }
    }
  }
  const abandon = (): void => signalAll('SIGKILL');
  const interrupt = (): never => process.exit(1);
  process.on('exit', abandon).on('SIGINT', interrupt).on('SIGTERM', interrupt);

  return {
    home,
    environment,
    launch,
    keep,
    run,
    status,
    /** The process of `sayso start`. */
    runtime: () => runtime!,

    async start(): Promise<void> {
      typed?.child.stdin.end();
      typed = undefined;
      const { child, awaiting } = keep(['start', '--no-ui']);
      runtime = child;
      // Ten `sayso status` a second would take a whole core from the start that they wait for.
      const api = apiOf(findHome(home));
      await awaiting('the runtime', 600, async () =>
        ['ready', 'needs_attention'].includes((await api.status()).state),
      );
    },

    async openBrowser({
      headless = true,
      viewport = headless,
      flags: own = [],
      port: wanted = 0,
    } = {}): Promise<Page> {
      const { chromium } = await import('playwright-core');
      const port = wanted || (await freePort());
      const flags = [...(headless ? ['--headless'] : []), '--debug-port', String(port)];
      const { awaiting } = keep(['browser', ...flags, '--', ...OFFLINE_FLAGS, ...own]);
      const address = `http://127.0.0.1:${port}`;
      browser = await awaiting('Chrome', 60, () => chromium.connectOverCDP(address));
      await awaiting('the extension', 60, async () =>
        (await status()).surfaces.includes('browser'),
      );
      const page = await until('a page', 60, () => browser?.contexts()[0]?.pages()[0]);
      if (viewport) await page.setViewportSize({ width: 1280, height: 800 });
      return page;
    },

    /** Types one utterance into a `sayso do -` that stays open. */
    async say(utterance: string): Promise<Result> {
      if (!typed || !children.has(typed.child)) {
        const child = launch(['do', '--json', '-']);
        child.stderr.resume();
        typed = { child, lines: createInterface(child.stdout)[Symbol.asyncIterator]() };
      }
      const { child, lines } = typed;
      child.stdin.write(`${utterance}\n`);
      try {
        return JSON.parse((await within(30, lines.next())).value);
      } catch (error) {
        // A late answer must not be taken for the next one.
        typed = undefined;
        throw error;
      }
    },

    hear: async (file: string): Promise<Result> =>
      JSON.parse((await within(60, run('do', '--json', '--audio', file))).stdout),

    async close(): Promise<void> {
      await Promise.allSettled([browser?.close()]);
      const exits = Promise.all([...children].map((child) => once(child, 'exit')));
      signalAll('SIGTERM');
      await within(10, exits).catch(abandon);
      process.off('exit', abandon).off('SIGINT', interrupt).off('SIGTERM', interrupt);
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
