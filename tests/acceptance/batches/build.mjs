// Bundles the page scripts and renders the wiki into built/. Other pages load from node_modules.
// Arguments: the batches to build, or none for all.
import { execFileSync } from 'node:child_process';
import { build } from 'esbuild';

const batches = process.argv.length > 2 ? process.argv.slice(2) : ['*'];

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: batches.map((batch) => `./${batch}/*.page.*`),
  outbase: '.',
  outdir: 'built',
  bundle: true,
  minify: true,
  jsx: 'automatic',
  loader: { '.png': 'dataurl' },
  tsconfigRaw: {},
  define: { 'process.env.NODE_ENV': '"production"' },
  logLevel: 'error',
});

if (batches.includes('third') || batches.includes('*'))
  execFileSync(
    process.execPath,
    [
      'node_modules/tiddlywiki/tiddlywiki.js',
      'third/wiki',
      '--output',
      'built/third',
      '--render',
      '$:/core/save/all',
      'wiki.html',
      'text/plain',
    ],
    { cwd: import.meta.dirname, stdio: 'inherit' },
  );
