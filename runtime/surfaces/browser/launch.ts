import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import type { Home } from '../../home.ts';
import { devtoolsPipe } from './devtools-pipe.ts';
import { EXTENSION_FOLDER, installHost } from './host.ts';
import { findChrome, NO_CHROME } from './installations.ts';

export interface LaunchOptions {
  headless?: boolean;
  debugPort?: number;
  url?: string;
  /** Passed to Chrome as they are. */
  flags?: string[];
}

export interface LaunchedChrome {
  pid: number;
  closed: Promise<unknown>;
  close(): Promise<void>;
}

const KEPT_OUTPUT = 4096;
/** Exit codes: it has handed over to the open one, or `CHROME_RESULT_CODE_PROFILE_IN_USE`. */
const PROFILE_TAKEN = new Set<number | null>([0, 21]);

/** Opens Chrome on Sayso's own profile. It closes when its pipe does, so it cannot outlive us. */
export async function launchChrome(home: Home, options: LaunchOptions): Promise<LaunchedChrome> {
  const program = findChrome();
  if (!program) throw new Error(NO_CHROME);
  installHost(home, home.browserProfile);

  const chrome = spawn(program, flagsFor(home, options), {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
  });
  let complaints = '';
  chrome.stderr?.on('data', (chunk) => (complaints = `${complaints}${chunk}`.slice(-KEPT_OUTPUT)));
  await once(chrome, 'spawn');
  const closed = once(chrome, 'exit');
  const toChrome = chrome.stdio[3] as Writable;
  const send = devtoolsPipe(toChrome, chrome.stdio[4] as Readable);
  const close = async (): Promise<void> => void (toChrome.end(), await closed);

  try {
    // Branded Chrome ignores --load-extension.
    await send('Extensions.loadUnpacked', { path: EXTENSION_FOLDER });
    if (options.url) {
      // Only now, so that the first page too is watched from its start.
      const { targetInfos } = await send('Target.getTargets', { filter: [{ type: 'page' }] });
      await send('Target.createTarget', { url: options.url });
      for (const { targetId, url } of targetInfos as { targetId: string; url: string }[]) {
        if (url === 'about:blank') await send('Target.closeTarget', { targetId });
      }
    }
  } catch (cause) {
    await close();
    if (PROFILE_TAKEN.has(chrome.exitCode)) {
      throw new Error('Chrome is open already on Sayso’s profile.', { cause });
    }
    const why = complaints.trim().split('\n').at(-1) || (cause as Error).message;
    throw new Error(`Chrome did not start. (${why})`, { cause });
  }
  return { pid: chrome.pid!, closed, close };
}

function flagsFor(home: Home, { headless, debugPort, flags = [] }: LaunchOptions): string[] {
  return [
    `--user-data-dir=${home.browserProfile}`,
    '--remote-debugging-pipe',
    '--enable-unsafe-extension-debugging',
    '--silent-debugger-extension-api',
    '--no-first-run',
    '--no-default-browser-check',
    ...(headless ? ['--headless', '--window-size=1280,900'] : []),
    ...(debugPort === undefined ? [] : [`--remote-debugging-port=${debugPort}`]),
    // Chrome refuses to run as root with its sandbox.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...flags,
    'about:blank',
  ];
}
