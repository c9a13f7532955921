import { globSync, rmSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { DIST, PACKAGE_ROOT } from '../runtime/home.ts';
import { buildExtension } from './build-extension.ts';
import { buildFrame } from './build-frame.ts';
import { buildInterface } from './build-interface.ts';

/** Every `<name>.main.ts` is a program, built as `dist/<name>.js`. */
const programs = globSync('{actors,extension,native,runtime,shell-app}/**/*.main.ts', {
  cwd: PACKAGE_ROOT,
});

/** Every `<name>.table.ts` is run now, and replaced by the data that it exports. */
const tables: Plugin = {
  name: 'tables',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.table\.ts$/ }, async ({ path: file }) => ({
      contents: JSON.stringify((await import(pathToFileURL(file).href)).default),
      loader: 'json',
    })),
};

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
  plugins: [tables],
  alias: {
    '#vocabulary': './journal/vocabulary/index.ts',
    '#contract': './actors/contract/index.ts',
  },
});
await buildExtension(path.join(DIST, 'extension'));
await buildInterface(path.join(DIST, 'ui'));
await buildFrame(DIST);
