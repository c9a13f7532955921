import { glob } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import koffi from 'koffi';
import { launch } from '../surface/launch.ts';
import type { Apps } from '../surface/platform.ts';
import { serverWindows } from './screen.ts';

const FOLDERS = ['/Applications', '/System/Applications', path.join(homedir(), 'Applications')];
/** A bundle says nothing of what it is for, so common apps get their everyday names here. */
const ALIASES = new Map([
  ['Finder', ['file manager', 'files']],
  ['Safari', ['web browser']],
  ['Google Chrome', ['web browser']],
  ['Firefox', ['web browser']],
  ['TextEdit', ['text editor']],
  ['Mail', ['email']],
  ['System Settings', ['preferences']],
]);
/** The name is an argument, never part of the script. Ignoring the reply lets the app ask to save. */
const QUIT = [
  'on run names',
  'ignoring application responses',
  'tell application (item 1 of names) to quit',
  'end ignoring',
  'end run',
].flatMap((line) => ['-e', line]);

const pathOf = koffi
  .load('/usr/lib/libSystem.B.dylib')
  .func('int proc_pidpath(int pid, void *buffer, uint32_t size)');

/** An app's id is the name of its bundle, which is what `open -a` takes. */
export function appOf(pid: number): string | undefined {
  const buffer = Buffer.alloc(4096);
  const program = buffer.toString('utf8', 0, pathOf(pid, buffer, buffer.length));
  return /([^/]+)\.app\/Contents\/MacOS\/[^/]+$/.exec(program)?.[1];
}

export const apps: Apps = {
  async installed() {
    const names = new Set(['Finder']);
    for (const cwd of FOLDERS) {
      const bundles = glob(['*.app', '!(*.app)/*.app'], { cwd });
      for await (const bundle of bundles) names.add(path.basename(bundle, '.app'));
    }
    return [...names].map((name) => ({ id: name, name, aliases: ALIASES.get(name) ?? [] }));
  },
  // An app with no window still has hidden ones, for its menus.
  running: () => serverWindows(false).flatMap(({ pid }) => appOf(pid) ?? []),
  launch: (id) => launch('/usr/bin/open', '-a', id),
  quit: (id) => launch('/usr/bin/osascript', ...QUIT, '--', id),
  open: (url) => launch('/usr/bin/open', url),
};
