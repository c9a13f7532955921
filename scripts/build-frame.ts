import { cpSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { PACKAGE_ROOT } from '../runtime/home.ts';

/** What the Electron frame needs beside its own program. */
export async function buildFrame(folder: string): Promise<void> {
  const source = path.join(PACKAGE_ROOT, 'shell-app/electron');
  await build({
    entryPoints: [path.join(source, 'preload.ts')],
    outfile: path.join(folder, 'preload.cjs'),
    bundle: true,
    // A sandboxed preload script cannot be a module.
    format: 'cjs',
    external: ['electron'],
  });
  cpSync(path.join(source, 'icons'), path.join(folder, 'icons'), { recursive: true });
}
