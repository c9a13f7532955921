import { existsSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deleteMasterKey } from '../../journal/master-key.ts';
import { openStore } from '../../journal/store.ts';
import { startDesktop } from '../support/desktop.ts';
import { tickingTask, write } from '../support/events.ts';
import { scratchHome } from '../support/scratch.ts';

test.runIf(process.platform === 'linux')(
  'the key lives in a real keychain, and is not replaced when that is gone',
  async () => {
    const desktop = await startDesktop('--keyring');
    vi.stubEnv('DBUS_SESSION_BUS_ADDRESS', desktop.env.DBUS_SESSION_BUS_ADDRESS);
    onTestFinished(() => void vi.unstubAllEnvs());
    const home = scratchHome();

    const first = await openStore(home, 'keychain');
    const entries = write(first, tickingTask(['News']));
    first.close();
    const again = await openStore(home, 'keychain');
    expect([again.keyPlace, again.read(entries[0].task)]).toEqual(['keychain', entries]);
    again.close();

    const erased = scratchHome();
    (await openStore(erased, 'keychain')).close();
    await deleteMasterKey(erased.journal);
    await expect(openStore(erased, 'keychain')).rejects.toThrow('key is missing');

    await desktop.close();
    await expect(openStore(home, 'keychain')).rejects.toThrow('unlock or restore the keychain');
    expect(existsSync(home.keyFile)).toBe(false);

    const withoutKeychain = await openStore(scratchHome(), 'keychain');
    expect(withoutKeychain.keyPlace).toBe('file');
    withoutKeychain.close();
  },
);
