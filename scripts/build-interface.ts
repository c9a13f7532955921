import path from 'node:path';
import { build } from 'esbuild';
import { PACKAGE_ROOT } from '../runtime/home.ts';

/** Builds the web app that the runtime serves. */
export async function buildInterface(folder: string): Promise<void> {
  await build({
    absWorkingDir: path.join(PACKAGE_ROOT, 'shell-app/ui'),
    entryPoints: ['main.tsx', 'index.html', 'icon.svg'],
    outdir: folder,
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome140', 'firefox133', 'safari18.2'],
    loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'file' },
  });
}
