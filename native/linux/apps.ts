import { glob, readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { launch } from '../surface/launch.ts';
import type { Apps } from '../surface/platform.ts';
import { type DesktopEntry, parseDesktopEntry } from './desktop-entry.ts';

const FRESH_MS = 10_000;

export interface LinuxApps extends Apps {
  /** The id of the app whose window has these names; for one not installed, the last name. */
  appOf(names: string[]): string;
}

export async function openApps(): Promise<LinuxApps> {
  let entries = await readEntries();
  let readAt = performance.now();
  return {
    async installed() {
      if (performance.now() - readAt > FRESH_MS) {
        readAt = performance.now();
        entries = await readEntries();
      }
      return entries.map(({ id, name, aliases }) => ({ id, name, aliases }));
    },
    appOf(given) {
      const names = given.filter(Boolean);
      const lower = names.map((name) => name.toLowerCase());
      const matches = [0, 1, 2].map((rank) =>
        entries.find(({ windowNames }) => lower.includes(windowNames[rank] ?? '')),
      );
      return matches.find(Boolean)?.id ?? names.at(-1) ?? 'unknown';
    },
    launch: (id) => launch('gio', 'launch', entries.find((entry) => entry.id === id)?.file ?? id),
    open: (url) => launch('gio', 'open', url),
  };
}

/** The user's own launcher replaces, or hides, the system's of the same name. */
async function readEntries(): Promise<DesktopEntry[]> {
  const { XDG_DATA_HOME, XDG_DATA_DIRS } = process.env;
  const folders = [
    XDG_DATA_HOME || path.join(homedir(), '.local/share'),
    ...(XDG_DATA_DIRS || '/usr/local/share:/usr/share').split(':'),
  ];
  const files = new Map<string, string>();
  for (const cwd of folders.toReversed()) {
    for await (const file of glob('applications/**/*.desktop', { cwd })) {
      files.set(file, path.join(cwd, file));
    }
  }
  // A launcher may be a link to an app that has been removed.
  const read = await Promise.allSettled(
    files.values().map(async (file) => parseDesktopEntry(file, await readFile(file, 'utf8'))),
  );
  return read.flatMap((result) => (result.status === 'fulfilled' && result.value) || []);
}
