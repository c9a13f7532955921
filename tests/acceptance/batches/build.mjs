// Bundles the page scripts and renders the wiki into built/. Other pages load from node_modules.
import { execFileSync } from 'node:child_process';
import { build } from 'esbuild';

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: [
    'first',
    'second',
    'text',
    'third',
    'fourth',
    'fifth',
    'sixth',
    'seventh',
    'eighth',
    'ninth',
  ].map((batch) => `./${batch}/*.page.*`),
  outbase: '.',
  outdir: 'built',
  bundle: true,
  minify: true,
  jsx: 'automatic',
  tsconfigRaw: {},
  define: { 'process.env.NODE_ENV': '"production"' },
  logLevel: 'error',
});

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
