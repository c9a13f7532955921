// The command line, for a user whose everyday Chrome is connected.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../../journal/store.ts';
import { findHome } from '../../runtime/home.ts';
import { renewEveryday } from '../../runtime/surfaces/browser/connect-everyday.ts';
import { hostFiles } from '../../runtime/surfaces/browser/host.ts';
import { createProduct } from '../support/product.ts';
import { scratchHome } from '../support/scratch.ts';

async function connected(homeName?: string) {
  const user = scratchHome().root;
  const folders = { HOME: user, XDG_CONFIG_HOME: user, XDG_DATA_HOME: '', XDG_CACHE_HOME: '' };
  const env = {
    ...folders,
    SAYSO_MODELS: '',
    SAYSO_HOME: homeName ? path.join(user, homeName) : '',
  };
  const chrome = path.join(
    user,
    process.platform === 'darwin' ? 'Library/Application Support/Chromium' : 'chromium',
  );
  mkdirSync(chrome, { recursive: true });
  writeFileSync(path.join(chrome, 'Local State'), '{}');
  const product = createProduct({ env });
  onTestFinished(() => product.close());
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());

  const { stdout } = await product.run('browser', '--connect');
  const home = findHome(path.dirname(stdout.trim().split('\n').at(-1).trim()));
  (await openStore(home, 'file')).close();
  const [launcher, manifest] = hostFiles(home, chrome).map(({ file }) => file);
  return { product, home, launcher, manifest };
}

test('a new installation takes the pairing over', async () => {
  const { home, launcher } = await connected('my home');
  const script = path.join(home.extension, 'background.js');
  for (const file of [launcher, script]) writeFileSync(file, 'of the old version');
  renewEveryday(home);
  expect(readFileSync(launcher, 'utf8')).toContain('browser-host.js');
  expect(readFileSync(script, 'utf8')).toContain('connectNative');
});

test('uninstall removes what was registered, and keeps history', async () => {
  const { product, home, launcher, manifest } = await connected();
  expect(await product.run('uninstall')).toMatchObject({ code: 0 });
  const files = [launcher, manifest, home.extension, home.journal, home.keyFile];
  expect(files.filter((file) => existsSync(file))).toEqual([home.journal, home.keyFile]);

  expect((await product.run('uninstall', '--erase')).stderr).toContain('Add --yes');
  expect(existsSync(home.journal)).toBe(true);
  await product.run('uninstall', '--erase', '--yes');
  expect(existsSync(home.root)).toBe(false);
});

test('it leaves the user’s own files, and a Chrome that another home has taken', async () => {
  const { product, home, manifest } = await connected('my home');
  const letter = path.join(home.root, 'letter.txt');
  writeFileSync(letter, 'Dear Ann');
  writeFileSync(manifest, '{ "path": "/another/home/browser-host" }');
  await product.run('uninstall', '--erase', '--yes');
  const files = [home.journal, home.keyFile, letter, manifest];
  expect(files.filter((file) => existsSync(file))).toEqual([letter, manifest]);
});
