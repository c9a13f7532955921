import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { distinctUntilChanged, exhaustMap, type Observable, share, timer } from 'rxjs';
import { findOwnNode } from '../cli/own-node.ts';
import { DIST, findHome } from '../home.ts';
import { spawnTethered } from '../processes/tether.ts';
import type { Api, RuntimeStatus } from './api.ts';
import { apiOf, NotRunning } from './client.ts';

/** What a menu-bar icon shows. Without a `pid`, no runtime answers. */
export interface Glance {
  state: RuntimeStatus['state'];
  pid?: number;
  muted?: boolean;
  handsFree?: boolean;
}

export interface Attachment {
  api: Api;
  /** Where the frame keeps its own files, so that there is one frame for each home. */
  folder: string;
  isFirstRun: boolean;
  glance$: Observable<Glance>;
  /**
   * Runs a runtime that cannot outlive this process. Resolves when it has quit, or at once with
   * `false` if one runs already. Rejects, with the runtime's last words, if it fails.
   */
  run(): Promise<boolean>;
}

const GLANCE_EVERY_MS = 250;

/** All that the menu-bar app needs of the runtime, with nothing of Electron in it. */
export function attach(home = findHome()): Attachment {
  const api = apiOf(home);
  let hasAnswered = false;

  async function glance(): Promise<Glance> {
    try {
      const { state, pid, bus } = await api.status();
      hasAnswered = true;
      if (!bus) return { state, pid };
      const { muted, handsFree } = await api.voice({});
      return { state, pid, muted, handsFree: handsFree !== 'off' };
    } catch {
      return { state: hasAnswered ? 'reconnecting' : 'starting' };
    }
  }

  async function run(): Promise<boolean> {
    const isAbsent = await api.status().then(
      () => false,
      (error) => error instanceof NotRunning,
    );
    if (!isAbsent) return false;
    // Sayso's own Node, on which its addons are tested. macOS gives a child its parent's permissions.
    const node = findOwnNode();
    const runtime = spawnTethered([node, path.join(DIST, 'sayso.js'), 'start', '--no-ui'], {
      env: { ...process.env, SAYSO_HOME: home.root },
      stderr: 'pipe',
    });
    let lastWords = '';
    runtime.stderr?.on(
      'data',
      (text) => (lastWords = String(text).trim().split('\n').at(-1) ?? ''),
    );
    const [code] = await once(runtime, 'close');
    if (code === 0) return true;
    throw new Error(code === null ? 'Its process was ended.' : lastWords);
  }

  return {
    api,
    run,
    folder: path.join(home.root, 'frame'),
    isFirstRun: !existsSync(home.journal),
    glance$: timer(0, GLANCE_EVERY_MS).pipe(
      exhaustMap(glance),
      distinctUntilChanged<Glance>(isDeepStrictEqual),
      share(),
    ),
  };
}
