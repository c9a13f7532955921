// Installs the locked dependencies unless they are there. It runs before Node 24 is: plain JS.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';

const OWN_NODE = `node-${process.platform}-${process.arch}`;
const LINK = 'node_modules/.bin/node';

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file)).packages : {});

// Preparing a git address for `-g`, npm links its temporary clone in place of the package, and then
// deletes the clone. Every package that has to be built is left broken that way.
if (process.env.npm_config_global === 'true' && '_PACOTE_NO_PREPARE_' in process.env) {
  console.error(
    'npm cannot build a git address with -g. Run: npm install -g "$(npm pack --silent ADDRESS)"',
  );
  process.exit(1);
}

const locked = packagesIn('package-lock.json');
if (!locked[`node_modules/${OWN_NODE}`]) {
  console.error('Sayso runs on Linux, and on macOS with Apple silicon and a Node built for it.');
  process.exit(1);
}

const installed = packagesIn('node_modules/.package-lock.json');
const complete = Object.entries(locked).every(
  ([path, { version, optional }]) =>
    !path || (optional && !path.endsWith(OWN_NODE)) || installed[path]?.version === version,
);

if (!complete) {
  // `npm install -g FOLDER` runs this with its own settings still in the environment.
  const flags =
    '--global=false --include=dev --include=optional --ignore-scripts --no-audit --no-fund';
  const { status } = spawnSync('npm', ['ci', '--loglevel=error', ...flags.split(' ')], {
    stdio: ['inherit', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
}

// Every script finds Node 24 by this link. npm 10 removes it, with the other platforms' packages.
rmSync(LINK, { force: true });
symlinkSync(`../${OWN_NODE}/bin/node`, LINK);
