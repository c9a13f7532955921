// Installs the locked dependencies unless they are there. It runs before Node 24 is: plain JS.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file)).packages : {});

const installed = packagesIn('node_modules/.package-lock.json');
const complete = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
);

if (!complete) {
  // `npm install -g` of a git address runs this with its own settings still in the environment.
  const flags = [
    '--global=false',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  process.exitCode = spawnSync('npm', ['ci', ...flags], { stdio: 'inherit' }).status ?? 1;
}
