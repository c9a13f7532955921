import { globSync, rmSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { DIST, PACKAGE_ROOT } from '../runtime/home.ts';
import { buildExtension } from './build-extension.ts';
import { buildFrame } from './build-frame.ts';
import { buildInterface } from './build-interface.ts';

/** Every `<name>.main.ts` is a program, built as `dist/<name>.js`. */
const programs = globSync('{actors,extension,native,runtime,shell-app}/**/*.main.ts', {
  cwd: PACKAGE_ROOT,
});

rmSync(DIST, { recursive: true, force: true });
await build({
  absWorkingDir: PACKAGE_ROOT,
  entryPoints: programs.map((file) => ({ in: file, out: path.basename(file, '.main.ts') })),
  outdir: DIST,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Node has had them since 20.10, and will not load JSON without.
  supported: { 'import-attributes': true },
  packages: 'external',
  alias: {
    '#vocabulary': './journal/vocabulary/index.ts',
    '#contract': './actors/contract/index.ts',
  },
});
await buildExtension(path.join(DIST, 'extension'));
await buildInterface(path.join(DIST, 'ui'));
await buildFrame(DIST);
