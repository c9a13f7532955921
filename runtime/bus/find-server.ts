import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Context } from '../context.ts';
import { PACKAGE_ROOT } from '../home.ts';
import { download } from '../models/download.ts';

export const VERSION = 'v2.11.8';
const ARCHITECTURE = process.arch === 'x64' ? 'amd64' : process.arch;
export const RELEASE = `nats-server-${VERSION}-${process.platform}-${ARCHITECTURE}`;

type Places = Pick<Context, 'home' | 'settings'>;

/** The bundled server, an installed one, or one that was downloaded before. */
export function findServer({ home, settings }: Places): string | undefined {
  const folders = [
    path.join(PACKAGE_ROOT, 'bin'),
    ...(process.env.PATH ?? '').split(path.delimiter),
    ...settings.bus.folders,
    path.join(home.models, RELEASE),
  ];
  return folders
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, 'nats-server'))
    .find((file) => existsSync(file));
}

/** Fetches the official release, checked against that release's own list of hashes. */
export async function downloadServer({ home, settings }: Places): Promise<string> {
  const base = `${settings.bus.releases}/${VERSION}`;
  const name = `${RELEASE}.tar.gz`;
  const archive = path.join(home.models, name);
  await download({ url: `${base}/${name}`, sha256: await publishedHash(base, name) }, archive);

  // Unpacked aside, so that an interrupted run leaves no half of a program to be found.
  const unpacking = await mkdtemp(path.join(home.models, 'unpacking-'));
  try {
    await promisify(execFile)('tar', ['-xzf', archive, '-C', unpacking, `${RELEASE}/nats-server`]);
    await rename(path.join(unpacking, RELEASE), path.join(home.models, RELEASE));
  } finally {
    await rm(unpacking, { recursive: true });
    await rm(archive, { force: true });
  }
  return path.join(home.models, RELEASE, 'nats-server');
}

async function publishedHash(base: string, name: string): Promise<string> {
  const url = `${base}/SHA256SUMS`;
  const response = await fetch(url, { signal: AbortSignal.timeout(10_000) }).catch((cause) => {
    throw new Error(`${url} cannot be reached.`, { cause });
  });
  const lines = response.ok ? (await response.text()).split('\n') : [];
  const hash = lines.map((line) => line.trim().split(/\s+/)).find(([, file]) => file === name)?.[0];
  if (!hash) throw new Error(`${url} gives no hash for ${name}.`);
  return hash;
}
