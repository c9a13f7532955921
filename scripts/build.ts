import { build } from 'esbuild';

/** Each program that runs as a process of its own, by its name in `dist/`. */
const PROGRAMS: Record<string, string> = {};

await build({
  entryPoints: PROGRAMS,
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
});
