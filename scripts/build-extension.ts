import { copyFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { PACKAGE_ROOT } from '../runtime/home.ts';

/** Builds the unpacked extension that Chrome loads. */
export async function buildExtension(folder: string): Promise<void> {
  const source = path.join(PACKAGE_ROOT, 'extension');
  await build({
    absWorkingDir: source,
    entryPoints: {
      background: 'background/background.ts',
      content: 'content/content.ts',
      informer: 'content/informer.ts',
    },
    outdir: folder,
    bundle: true,
    format: 'iife',
    target: 'chrome140',
  });
  copyFileSync(path.join(source, 'manifest.json'), path.join(folder, 'manifest.json'));
}
