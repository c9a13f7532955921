import { lstatSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { firstValueFrom } from 'rxjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { setupEndpoints } from '../../runtime/api/endpoints/setup.ts';
import { changeSetting } from '../../runtime/change-setting.ts';
import { filesOf } from '../../runtime/models/catalogue.ts';
import { openSecrets } from '../../runtime/secrets.ts';
import { readSettings, Settings } from '../../runtime/settings.ts';
import { scratchHome } from '../support/scratch.ts';

const written = (file) => JSON.parse(readFileSync(file, 'utf8'));

test('a change keeps the rest of the file, writes no defaults, and can be taken back', () => {
  const home = scratchHome();
  writeFileSync(home.settings, '\uFEFF{ "voice": { "stopKeys": "F1+F2" } }\r\n');
  expect(changeSetting(home, 'voice.talkKey', 'F13')).toEqual(readSettings(home));
  expect(written(home.settings)).toEqual({ voice: { stopKeys: 'F1+F2', talkKey: 'F13' } });
  expect(changeSetting(home, 'voice.talkKey', undefined).voice.talkKey).toBe('Alt');
});

test.for([
  ['retentionDays', -1],
  ['voice.talkKey', 'Any'],
  ['review.deeper', true],
  ['unheardOf', 1],
  ['constructor.prototype.review', 'never'],
])('%s cannot be %s', ([path, value]) => {
  const home = scratchHome();
  writeFileSync(home.settings, '{"review":"always"}');
  expect(() => changeSetting(home, path, value)).toThrow(path.split('.')[0]);
  expect(written(home.settings)).toEqual({ review: 'always' });
});

test('a file that the user is in the middle of editing is not overwritten', () => {
  const home = scratchHome();
  writeFileSync(home.settings, '{"review":');
  expect(() => changeSetting(home, 'control', false)).toThrow('cannot be read as JSON');
  expect(readFileSync(home.settings, 'utf8')).toBe('{"review":');
});

test('a link to the settings stays a link', () => {
  const home = scratchHome();
  writeFileSync(`${home.root}/dotfile`, '');
  symlinkSync(`${home.root}/dotfile`, home.settings);
  changeSetting(home, 'control', false);
  expect(lstatSync(home.settings).isSymbolicLink()).toBe(true);
  expect(written(`${home.root}/dotfile`)).toEqual({ control: false });
});

test('without a keychain, a secret is in a file that only its owner can read', async () => {
  const home = scratchHome();
  const secrets = openSecrets({ home, settings: Settings.parse({ keyPlace: 'file' }) });
  await secrets.set('brave', 'abc');
  expect([await secrets.get('brave'), await secrets.placeOf('brave')]).toEqual(['abc', 'file']);
  expect(statSync(`${home.root}/secrets/brave`).mode & 0o077).toBe(0);
  await secrets.remove('brave');
  expect(await secrets.has('brave')).toBe(false);
  await expect(secrets.get('../journal.key')).rejects.toThrow();
});

test('a model’s progress is read from the cache, whoever is fetching it', async () => {
  vi.stubEnv('SAYSO_MODELS', scratchHome().root);
  onTestFinished(() => void vi.unstubAllEnvs());
  const [{ path, size }] = filesOf('silero-vad');
  const progress = async () =>
    (await firstValueFrom(setupEndpoints({}).models.open())).find(
      ({ name }) => name === 'silero-vad',
    );
  expect(await progress()).toMatchObject({ needed: true, fetched: 0, fetching: false });

  mkdirSync(`${path}.lock`, { recursive: true });
  writeFileSync(`${path}.part`, Buffer.alloc(size >> 1));
  expect(await progress()).toMatchObject({ fetched: size >> 1, fetching: true, complete: false });
});
