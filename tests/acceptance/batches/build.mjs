// Bundles each batch's page scripts into built/. Other pages load their libraries from node_modules.
import { build } from 'esbuild';

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ['first', 'second', 'text'].map((batch) => `./${batch}/*.page.*`),
  outbase: '.',
  outdir: 'built',
  bundle: true,
  minify: true,
  jsx: 'automatic',
  tsconfigRaw: {},
  define: { 'process.env.NODE_ENV': '"production"' },
  logLevel: 'error',
});
