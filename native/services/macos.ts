import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { CallOf, MediaCommand } from '#vocabulary';
import { run } from './run.ts';
import { levelOf, type Service, switchOf, trackOf } from './service.ts';

/** Within the kernel's deadline, and long enough to answer the system's request for permission. */
const SCRIPT_MS = 18_000;
const PLAYERS = ['Music', 'Spotify'];
const VERBS: Record<MediaCommand, string> = {
  play: 'play',
  pause: 'pause',
  stop: 'pause',
  next: 'next track',
  previous: 'previous track',
};

/** Values reach the script as the arguments of its `run` handler. After `--` none is an option. */
const osascript = (script: string, values: string[] = [], stop?: AbortSignal): Promise<string> =>
  run('osascript', ['-e', script, '--', ...values], { stop, timeout: SCRIPT_MS });

export const appleScript: Service<CallOf<'applescript'>> = {
  read: async () => ({ title: 'AppleScript', controls: [] }),
  perform: ({ script, values }, _, stop) => osascript(script, values, stop),
};

export const shortcuts: Service<CallOf<'shortcut'>> = {
  read: async () => ({ title: 'Shortcuts', controls: [] }),
  async perform({ name, input }, _, stop) {
    const options = { stop, timeout: SCRIPT_MS };
    if (input === undefined) return run('shortcuts', ['run', name], options);
    // A shortcut takes its input only from files.
    const folder = await mkdtemp(path.join(tmpdir(), 'sayso-'));
    const file = path.join(folder, 'input.txt');
    try {
      await writeFile(file, input);
      return await run('shortcuts', ['run', name, '--input-path', file], options);
    } finally {
      await rm(folder, { recursive: true });
    }
  },
};

export const macVolume: Service<CallOf<'volume'>> = {
  async read() {
    const settings = await osascript('get volume settings');
    const percent = Number(/output volume:(\d+)/.exec(settings)?.[1] ?? NaN);
    if (Number.isNaN(percent)) throw new Error('This sound output has no volume control.');
    const muted = settings.includes('output muted:true');
    return { title: 'Sound', controls: [levelOf('volume', percent), switchOf('muted', muted)] };
  },
  perform: ({ to }) =>
    osascript(
      typeof to === 'number'
        ? `set volume output volume ${to}`
        : `set volume output muted ${to === 'mute'}`,
    ),
};

export const macPlayers: Service<CallOf<'media'>> = {
  async read() {
    const read = await Promise.allSettled(PLAYERS.map(readPlayer));
    const running = read.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
    const player = running.find(({ playing }) => playing) ?? running[0];
    if (!player) throw new Error('Neither Music nor Spotify is running, or may be controlled.');
    const { app, playing, track } = player;
    return { title: app, document: app, controls: [switchOf('playing', playing), trackOf(track)] };
  },
  perform: ({ command }, app) => osascript(`tell application "${app}" to ${VERBS[command]}`),
};

async function readPlayer(app: string): Promise<{ app: string; playing: boolean; track: string }> {
  // To tell an app anything is to start it.
  await run('pgrep', ['-x', app]);
  const state = await osascript(`tell application "${app}" to get player state as text`);
  const track =
    state === 'stopped'
      ? ''
      : await osascript(`tell application "${app}" to get name of current track`);
  return { app, playing: state === 'playing', track };
}
