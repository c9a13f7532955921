// npm run install:check -- tarball|git [FOLDER_OF_NODE]: installs the last commit as a stranger would, in a
// path with spaces and over a home of the first release, and gives it a spoken command.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { PACKAGE_ROOT } from '../../runtime/home.ts';
import { clipsBy, VOICES } from '../../scripts/voices/clip.ts';
import { createProduct, serve } from '../support/product.ts';

const [source = 'tarball', nodeFolder] = process.argv.slice(2);
const scratch = mkdtempSync(path.join(tmpdir(), 'sayso install '));
const prefix = path.join(scratch, 'my programs');

// What `npm run` adds to the environment would hide a missing Node or a missing setting.
const folders = process.env.PATH.split(':').filter((folder) => !folder.includes('node_modules'));
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).map(([name, value]) => [
      name,
      name.startsWith('npm_') ? undefined : value,
    ]),
  ),
  PATH: [nodeFolder ?? [], folders].flat().join(':'),
};
const run = (cwd: string, program: string, ...args: string[]): string =>
  execFileSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  }).trim();

function pack(): string {
  const clone = path.join(scratch, 'a clone');
  run(scratch, 'git', 'clone', '--quiet', PACKAGE_ROOT, clone);
  return path.join(clone, run(clone, 'npm', 'pack', '--silent').split('\n').at(-1));
}

/** Gives the installed program. npm cannot build a git address with `--global`. */
function install(): string {
  const isGit = source === 'git';
  const what = isGit ? [`git+${pathToFileURL(PACKAGE_ROOT)}`] : ['--global', pack()];
  console.log(`Installing ${what.at(-1)} on Node ${run(scratch, 'node', '--version')}`);
  console.log(run(scratch, 'npm', 'install', '--loglevel=error', '--prefix', prefix, ...what));
  return path.join(prefix, isGit ? 'node_modules/.bin/sayso' : 'bin/sayso');
}

const product = createProduct({ env, program: install() });
try {
  cpSync(path.join(PACKAGE_ROOT, 'tests/journal/frozen/0.1.0'), product.home, { recursive: true });
  await product.start();
  assert(existsSync(path.join(product.home, 'journal.db.backup')));
  const page = await product.openBrowser();
  await page.goto(`${(await serve(import.meta.dirname)).origin}/page.html`);
  console.log(await product.hear(await clipsBy(VOICES[0])('Check the weekly newsletter.')));
  assert(await page.isChecked('input'));

  const timeline = (await product.run('open', '--print')).stdout.trim();
  assert((await fetch(timeline)).ok);
  console.log((await product.run('doctor')).stdout);
  assert.equal((await product.run('uninstall')).code, 0);
  assert.equal((await product.run('status')).code, 1);
} finally {
  await product.close();
  rmSync(scratch, { recursive: true });
}
console.log('The installed Sayso works.');
