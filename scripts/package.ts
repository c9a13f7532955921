// npm run package [-- FLAGS FOR ELECTRON-BUILDER]: builds the menu-bar app into release/.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { downloadServer } from '../runtime/bus/find-server.ts';
import { findHome, PACKAGE_ROOT } from '../runtime/home.ts';
import { Settings } from '../runtime/settings.ts';

// It is fetched here, and is no dependency, because only a release needs its 300 packages.
const BUILDER = 'electron-builder@26.18.1';
const CONFIG = 'shell-app/electron/packaging/electron-builder.yml';

// The official release, and never one that happens to be installed.
const staging = path.join(PACKAGE_ROOT, 'release');
const home = { ...findHome(), models: mkdtempSync(path.join(tmpdir(), 'sayso-')) };
cpSync(
  await downloadServer({ home, settings: Settings.parse({}) }),
  path.join(staging, 'nats-server'),
);
rmSync(home.models, { recursive: true });

const flags = ['--config', CONFIG, '--publish', 'never', ...process.argv.slice(2)];
execFileSync('npx', ['--yes', BUILDER, ...flags], { cwd: PACKAGE_ROOT, stdio: 'inherit' });
